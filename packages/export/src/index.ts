export { type Case, cardCases } from "./cases/cases";
export { cardDeclarations } from "./code/javascript";
export * from "./options";
export * from "./text";
