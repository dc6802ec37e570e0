import { type CountPlan, type Counts, countColumn } from "@scorecard/binning";
import { allocate, type Task } from "@scorecard/numerics";
import { type Derivatives, logisticDerivatives } from "@scorecard/ols";
import { categoryLookup, type NumberRule, numberLookup, type Rule } from "@scorecard/runtime";
import { type Column, gather, type Outcomes, unusableReason } from "@scorecard/table";
import { type Tally, tallyRows } from "@scorecard/woe";
import { type Chunks, type Coded, type CodedTerm, cellsOf, chunkRange, sumTerms, writeTerm } from "./coded";
import { hashLevels, hashRows } from "./fingerprint";
import type { Residuals } from "./source";

export const inspect: Task<readonly Column[], { unusable?: string; levelHashes?: Int32Array }> = {
  name: "card/inspect",
  start: (columns) => (j) => ({
    unusable: unusableReason(columns[j]),
    levelHashes: hashLevels(columns[j]),
  }),
};

export const fingerprint: Task<
  Chunks & { columns: readonly Column[]; levelHashes: (Int32Array | undefined)[]; bad: Uint8Array },
  [number, number]
> = {
  name: "card/fingerprint",
  start: (input) => (index) => hashRows(input.columns, input.levelHashes, input.bad, ...chunkRange(input, index)),
};

/** Gives the function that cuts a column down to some rows. Each result takes the memory of the one before. */
function cutter(kept: Int32Array): (column: Column) => Column {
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
  name: "card/count",
  start({ requests, outcomes, kept }) {
    const cut = kept ? cutter(kept) : (column: Column) => column;
    return (j) => countColumn(cut(requests[j].column), outcomes, requests[j].plan);
  },
};

function numberSlots(values: Float64Array, rule: NumberRule): Uint16Array {
  const lookup = numberLookup(rule);
  const slots = allocate(Uint16Array, values.length);
  for (let row = 0; row < values.length; row++) slots[row] = lookup(values[row]);
  return slots;
}

function slotsOf(column: Column, rule: Rule): Uint16Array {
  if (column.type !== "category") return numberSlots(column.values, rule as NumberRule);
  const slotOfCode = Uint16Array.from([null, ...column.levels], categoryLookup(rule as Exclude<Rule, NumberRule>));
  const slots = allocate(Uint16Array, column.codes.length);
  for (let row = 0; row < slots.length; row++) slots[row] = slotOfCode[column.codes[row] + 1];
  return slots;
}

export const encode: Task<{ column: Column; rule: Rule }[], Uint16Array> = {
  name: "card/encode",
  start: (requests) => (j) => slotsOf(requests[j].column, requests[j].rule),
};

export const tally: Task<{ keys: Coded[]; outcomes: Outcomes }, Tally> = {
  name: "card/tally",
  start:
    ({ keys, outcomes }) =>
    (j) =>
      tallyRows(cellsOf(keys[j]), keys[j].cells, outcomes),
};

export const addTerms: Task<Chunks & { terms: CodedTerm[] }, Float64Array> = {
  name: "card/addTerms",
  start: (input) => (index) => sumTerms(input.terms, ...chunkRange(input, index)),
};

/** Gives each row's weighted y − p and p(1 − p) in turn. */
export const predict: Task<Chunks & { terms: CodedTerm[]; intercept: number; outcomes: Outcomes }, Float64Array> = {
  name: "card/predict",
  start: (input) => (index) => {
    const [start, end] = chunkRange(input, index);
    const { bad, weights } = input.outcomes;
    const sums = sumTerms(input.terms, start, end);
    const pairs = new Float64Array(2 * sums.length);
    for (let i = 0; i < sums.length; i++) {
      const p = 1 / (1 + Math.exp(-input.intercept - sums[i]));
      const weight = weights ? weights.values[start + i] : 1;
      pairs[2 * i] = weight * (bad[start + i] - p);
      pairs[2 * i + 1] = weight * p * (1 - p);
    }
    return pairs;
  },
};

function sumPairs({ first, second = first, width, cells }: Coded, pairs: Float64Array): Residuals {
  const gradient = new Float64Array(cells);
  const curvature = new Float64Array(cells);
  for (let row = 0; row < first.length; row++) {
    const cell = first[row] * width + second[row];
    gradient[cell] += pairs[2 * row];
    curvature[cell] += pairs[2 * row + 1];
  }
  return { gradient, curvature };
}

export const sumResiduals: Task<{ keys: Coded[]; pairs: Float64Array }, Residuals> = {
  name: "card/sumResiduals",
  start:
    ({ keys, pairs }) =>
    (j) =>
      sumPairs(keys[j], pairs),
};

export const differentiate: Task<
  Chunks & { terms: CodedTerm[]; coefficients: Float64Array; outcomes: Outcomes },
  Derivatives
> = {
  name: "card/differentiate",
  start: (input) => (index) => {
    const [start, end] = chunkRange(input, index);
    const { terms, coefficients, outcomes } = input;
    const block = {
      rows: end - start,
      columns: terms.length,
      fill: (j: number, from: number, to: number, out: Float64Array) =>
        writeTerm(terms[j], start + from, start + to, out),
      coded(j: number) {
        const { first, second, values } = terms[j];
        return second ? undefined : { codes: first.subarray(start, end) as Uint16Array, values };
      },
      bad: outcomes.bad.subarray(start, end),
      weights: outcomes.weights?.values.subarray(start, end),
    };
    return logisticDerivatives(block, coefficients, { robust: outcomes.weights?.kind === "sampling" });
  },
};
