export { LIMITS } from "./limits";
export { type Bytes, readTable, tableOf } from "./read";
export { layoutFields, type ReadOptions, type ReadPlan, readFields } from "./read-options";
export type { ReadTable } from "./typing/build-table";
export { type Cell, csvText } from "./write/csv";
export { type Sheet, writeWorkbook } from "./write/workbook";
