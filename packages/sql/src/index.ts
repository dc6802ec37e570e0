export { asDouble, asText, cellSql, columnSql } from "./cell";
export * from "./database";
export * from "./dialect";
export { unicodeEscape } from "./dialects/standard";
export * from "./names";
export { binSql, caseSql, conditionSql } from "./rule";
export * from "./select";
export * from "./source/source";
export { engineOf } from "./url";
