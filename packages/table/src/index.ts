export * from "./build";
export * from "./outcome";
export * from "./roles";
export * from "./sample";
export * from "./table";
export * from "./take";
export * from "./weights";
