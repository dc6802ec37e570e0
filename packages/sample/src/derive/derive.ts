import { type Counts, countColumn, evidentCodes } from "@scorecard/binning/parts";
import { allocate } from "@scorecard/numerics";
import {
  type ColumnStep,
  categoryIndicator,
  columnSteps,
  type Formula,
  formulaEvaluator,
  InputError,
  quote,
  readCell,
} from "@scorecard/runtime";
import { type Column, columnOf, rowPlace, type Table } from "@scorecard/table";
import { compileFormulas, numericSources, withSpecialCodes } from "./formulas";

/** Rows of a block, whose steps stay in the processor's cache. */
const BLOCK = 2048;

/** A column's declared codes, and whether to look for more. */
export type CodesOf = (column: string) => { readonly special: readonly number[]; readonly detectCodes: boolean };

/** A column's declared codes, and those that its counts show. */
export const codesIn = (special: readonly number[], counts?: Counts): number[] => [
  ...special,
  ...(counts ? evidentCodes(counts, special) : []),
];

export const wrongType = ({ type, column }: ColumnStep, formula: string): InputError =>
  new InputError(
    `The formula for ${quote(formula)} needs ${type === "date" ? "dates" : "numbers"} in ${quote(column)}.`,
    "derive",
    formula,
  );

/** The formulas under `derive` as a model stores them, with the special codes that this table's columns hold. */
export function learnFormulas(table: Table, derive: Readonly<Record<string, string>>, codesOf: CodesOf): Formula[] {
  const formulas = compileFormulas(derive, table.columns);
  const unlabelled = { bad: new Uint8Array(table.rows) };
  const codes = numericSources(formulas).map((name) => {
    const { special, detectCodes } = codesOf(name);
    const column = columnOf(table, name, { option: "derive" });
    return [
      name,
      codesIn(special, detectCodes ? countColumn(column, unlabelled, { marks: special }) : undefined),
    ] as const;
  });
  return withSpecialCodes(formulas, new Map(codes));
}

/** What a step reads from a column, for every row. */
function valuesFor(step: ColumnStep, column: Column, { origin }: Table, formula: string): Float64Array {
  if (step.type === "category" && column.type === "category") {
    const ofCode = Float64Array.from([null, ...column.levels], categoryIndicator(step));
    return new Float64Array(column.codes).map((code) => ofCode[code + 1]);
  }
  if (column.type !== "category") {
    if (column.type === step.type) return column.values;
    if (step.type === "category") {
      const indicator = categoryIndicator(step);
      return column.values.map((value) => indicator(readCell(value, "category")));
    }
    if (step.type === "date") {
      return column.values.map((value, row) => {
        try {
          return readCell(value, "date") as number;
        } catch (error) {
          throw new InputError(
            `${rowPlace(origin, row)}, column ${quote(column.name)}: ${(error as Error).message}.`,
            "derive",
          );
        }
      });
    }
  }
  throw wrongType(step, formula);
}

function evaluate(formula: Formula, columns: ReadonlyMap<string, Column>, table: Table): Column {
  const { inputs, fill } = formulaEvaluator(formula, BLOCK);
  const sources = inputs.map(({ step }) => valuesFor(step, columns.get(step.column) as Column, table, formula.name));
  const values = fill(allocate(Float64Array, table.rows), sources);
  return { name: formula.name, type: "number", values };
}

export interface SkippedFormula {
  readonly name: string;
  /** A column that it needs and the table lacks. */
  readonly absent: string;
}

/** A table with its derived columns at the end. A formula whose columns are absent is skipped and named. */
export function deriveColumns(table: Table, formulas: readonly Formula[]): { table: Table; skipped: SkippedFormula[] } {
  const columns = new Map(table.columns.map((column) => [column.name, column]));
  const skipped: SkippedFormula[] = [];
  for (const formula of formulas) {
    const absent = columnSteps(formula).find((step) => !columns.has(step.column));
    if (absent) skipped.push({ name: formula.name, absent: absent.column });
    else columns.set(formula.name, evaluate(formula, columns, table));
  }
  return { table: { ...table, columns: [...columns.values()] }, skipped };
}
