// Expands columns into the terms of a linear model.
import type { Work } from "@scorecard/numerics";
import { InputError, optionName } from "@scorecard/runtime";
import { codeDataset, type Description } from "../data/coding";
import { type Dataset, frequenciesOf, sizeOf } from "../data/dataset";
import type { Special } from "../data/options";
import { sortedSample } from "../data/sorted-sample";
import { type Coded, isOrdered, MISSING_BIN } from "../model/coded";
import { importanceOf } from "../model/importance";
import type { Fitted } from "../model/model";
import type { Term } from "../model/terms";
import { scalingOf } from "./scaler";

/** Each end's share of a column that is clipped. A few extreme ratios would otherwise set the whole slope. */
const CLIPPED = 0.01;
/** No limit is as large as this, so that squares stay finite. Infinities are clipped like any large value. */
const LARGEST = 1e90;
/** A fit costs the square of this for each row. */
const MAX_TERMS = 3000;

export interface Design {
  readonly description: Description;
  readonly coded: Coded;
  readonly terms: readonly Term[];
  /** Each term's standard deviation. */
  readonly spreads: readonly number[];
}

function slotCounts(codes: Uint8Array): Int32Array {
  const counts = new Int32Array(MISSING_BIN + 1);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** A column with NaN for its special codes. */
function withoutCodes(all: Float64Array, codes: Uint8Array): Float64Array {
  return all.map((value, row) => (codes[row] === MISSING_BIN ? Number.NaN : value));
}

function numberTerm(data: Dataset, rule: number, values: Float64Array): Term[] {
  const sample = sortedSample(values, [], sizeOf(data), frequenciesOf(data));
  const isModest = (value: number): boolean => Math.abs(value) < LARGEST;
  const sorted = sample.subarray(sample.findIndex(isModest), sample.findLastIndex(isModest) + 1);
  const tail = Math.floor(sorted.length * CLIPPED);
  const skipped = sorted[tail] === sorted.at(-1 - tail) ? 0 : tail;
  const [low, high] = [sorted[skipped], sorted[sorted.length - 1 - skipped]];
  return low < high ? [{ rule, scaling: scalingOf(values, data.weights?.values, { low, high }) }] : [];
}

/**
 * A standardised term for each number, clipped at both ends, and a 0/1 term for each missing value, code and category.
 */
export function* designOf(data: Dataset, special: Special): Work<Design> {
  const { description, coded } = yield* codeDataset(data, special, 1);
  const terms: Term[] = [];
  const spreads: number[] = [];
  description.rules.forEach((each, rule) => {
    const codes = coded.codes.subarray(rule * data.rows, (rule + 1) * data.rows);
    const all = coded.values[rule] as Float64Array;
    const hasCodes = each.type === "number" && each.special.length > 0;
    for (const term of isOrdered(each) ? numberTerm(data, rule, hasCodes ? withoutCodes(all, codes) : all) : []) {
      terms.push(term);
      spreads.push(1);
    }
    slotCounts(codes).forEach((count, slot) => {
      if (count === 0 || count === data.rows || (each.type === "number" && slot === 0)) return;
      terms.push({ rule, slot });
      spreads.push(Math.sqrt(count * (data.rows - count)) / data.rows);
    });
  });
  if (terms.length > MAX_TERMS) {
    throw new InputError(
      `The columns expand to ${terms.length} terms, and a linear model takes ${MAX_TERMS}. Leave some out with ${optionName("exclude")}.`,
      "exclude",
    );
  }
  return { description, coded, terms, spreads };
}

/** Each column's share of the terms' spread in the log-odds. */
export function termImportance(
  { description, terms, spreads }: Design,
  coefficients: readonly number[],
): Fitted["importance"] {
  const sizes = new Float64Array(description.rules.length);
  for (const [j, term] of terms.entries()) sizes[term.rule] += Math.abs(coefficients[j]) * spreads[j];
  return importanceOf(description.rules, sizes);
}
