import { range } from "@scorecard/numerics";
import { columnSteps } from "@scorecard/runtime";
import { deriveColumns, learnFormulas, profileColumns } from "@scorecard/sample";
import { type Table, takeRows } from "@scorecard/table";
import { codesUnder, type SampleOptions } from "../data/samples";

const PREVIEW_ROWS = 5;

/** The formula `name` of `derive` as a fit computes it: the first rows of its inputs and its result, and its profile on all rows. */
export function previewFormula(raw: Table, name: string, options: SampleOptions) {
  const formulas = learnFormulas(raw, options.derive ?? {}, codesUnder(options));
  const { table } = deriveColumns(raw, formulas);
  const steps = formulas.filter((formula) => formula.name === name).flatMap(columnSteps);
  const inputs = table.columns.filter((column) => steps.some((step) => step.column === column.name));
  const result = table.columns.filter((column) => column.name === name);
  const first = Int32Array.from(range(Math.min(PREVIEW_ROWS, table.rows)));
  return {
    head: takeRows({ ...table, columns: [...inputs, ...result] }, first),
    profile: { ...profileColumns({ ...table, columns: result })[0], rows: table.rows },
  };
}
