export { columnNames, type SqlSourceOptions } from "./definition/read-table";
export * from "./definition/source";
export * from "./dialects/dialect";
export * from "./dialects/list";
export * from "./drivers/database";
export { engineOf } from "./url";
