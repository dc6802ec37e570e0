import { type CountPlan, type Counts, countColumn } from "@scorecard/binning/parts";
import type { Task } from "@scorecard/numerics";
import { logisticDerivatives } from "@scorecard/ols";
import type { Rule } from "@scorecard/runtime";
import { type Column, gather, type Outcomes } from "@scorecard/table";
import { tallyRows } from "@scorecard/woe/parts";
import { addTerm, type Chunks, type Coded, type CodedModel, cellsOf, sumTerms } from "./coded";
import { hashRows } from "./fingerprint";
import { residualPairs, sumPairs } from "./residuals";
import { countSharer } from "./share-counts";
import { columnSlots } from "./slots";
import { totalsOf } from "./totals";

/** A task whose jobs share nothing but their input. */
const task = <I, O>(name: string, job: (input: I, index: number) => O): Task<I, O> => ({
  name: `sample/${name}`,
  start: (input) => (index) => job(input, index),
});

/** A task whose jobs are the chunks of the rows. */
const byChunk = <I, O>(name: string, job: (input: I, start: number, end: number) => O): Task<I & Chunks, O> =>
  task(name, (input, index) => job(input, index * input.chunk, Math.min(input.rows, (index + 1) * input.chunk)));

export const fingerprint = byChunk("fingerprint", hashRows);

/** Gives the function that takes the `kept` rows of a column. Each result takes the memory of the one before. */
function rowTaker(kept?: Int32Array): (column: Column) => Column {
  if (!kept) return (column) => column;
  const values = new Float64Array(kept.length);
  const codes = new Int32Array(values.buffer, 0, kept.length);
  return (column) =>
    column.type === "category"
      ? { ...column, codes: gather(column.codes, kept, codes) }
      : { ...column, values: gather(column.values, kept, values) };
}

export const count: Task<
  { requests: { column: Column; plan: CountPlan }[]; outcomes: Outcomes; kept?: Int32Array },
  Counts
> = {
  name: "sample/count",
  start({ requests, outcomes, kept }) {
    const take = rowTaker(kept);
    const share = countSharer();
    return (j) => share(countColumn(take(requests[j].column), outcomes, requests[j].plan));
  },
};

export const encode: Task<
  { requests: { column: Column; rule: Rule }[]; rows: number; kept?: Int32Array },
  Uint16Array
> = {
  name: "sample/encode",
  start({ requests, rows, kept }) {
    const take = rowTaker(kept);
    return (j) => columnSlots(take(requests[j].column), requests[j].rule, kept?.length ?? rows);
  },
};

export const tally = task("tally", ({ keys, outcomes }: { keys: Coded[]; outcomes: Outcomes }, j) =>
  tallyRows(cellsOf(keys[j]), keys[j].cells, outcomes),
);

export const addTerms = byChunk("addTerms", sumTerms);

export const total = byChunk("total", totalsOf);

export const predict = byChunk("predict", residualPairs);

export const sumResiduals = task("sumResiduals", (input: { keys: Coded[]; each: number; pairs: Float64Array }, j) =>
  sumPairs(input.keys.slice(j * input.each, (j + 1) * input.each), input.pairs),
);

export const differentiate = byChunk(
  "differentiate",
  (input: CodedModel & { coefficients: Float64Array }, start, end) => {
    const { terms, coefficients, outcomes } = input;
    const block = {
      rows: end - start,
      columns: terms.length,
      fill: (j: number, from: number, to: number, out: Float64Array) =>
        addTerm(terms[j], start + from, start + to, out.fill(0, 0, to - from)),
      coded(j: number) {
        const { first, second, values } = terms[j];
        return second ? undefined : { codes: first.subarray(start, end) as Uint16Array, values };
      },
      bad: (outcomes.shares?.values ?? outcomes.bad).subarray(start, end),
      weights: outcomes.weights?.values.subarray(start, end),
    };
    const kind = outcomes.weights?.kind;
    const robust = kind === "sampling" || outcomes.shares !== undefined;
    return logisticDerivatives(block, coefficients, { robust, frequencies: kind === "frequency" });
  },
);
