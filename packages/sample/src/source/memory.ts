import type { Counts } from "@scorecard/binning/parts";
import { allocate, type Context, concatenate, range } from "@scorecard/numerics";
import { addDerivatives } from "@scorecard/ols";
import { rowsWhere, type Sample, withoutZeroWeights } from "@scorecard/table";
import { overChunks, run } from "./parallel";
import {
  codeKeys,
  codeTerms,
  type Part,
  type Rows,
  subsetOf,
  wholeRows,
  withDerived,
  withOwnColumns,
  withOwnSlots,
} from "./rows";
import { extentOf } from "./same-slots";
import type { Description, Fold, Lookup, Source } from "./source";
import * as tasks from "./tasks";
import { pooledTotals } from "./totals";

const KEYS_TO_A_JOB = 32;
/** A column of this many rows has far fewer cells, so its extent is taken from them. */
const LONG_COLUMN = 100_000;
/** Counts with this many rows to a cell take little memory beside their column, and are kept for a second request. */
const KEPT_COUNT_ROWS = 40;

async function sumsOfTerms(context: Context, rows: Rows, given: readonly Lookup[]): Promise<Float64Array> {
  const { length } = rows.outcomes.bad;
  const terms = await codeTerms(rows, given);
  return concatenate(await overChunks(context, tasks.addTerms, { terms }, length, terms.length));
}

async function remaindersOf(context: Context, rows: Rows, { terms, least = [[]], folds }: Fold): Promise<Int32Array> {
  const sums = await sumsOfTerms(context, rows, [...terms, ...least[0]]);
  for (const more of least.slice(1)) {
    const next = await sumsOfTerms(context, rows, [...terms, ...more]);
    for (let row = 0; row < sums.length; row++) sums[row] = Math.min(sums[row], next[row]);
  }
  const remainders = new Int32Array(sums.length);
  for (let row = 0; row < sums.length; row++) remainders[row] = sums[row] - folds * Math.floor(sums[row] / folds);
  return remainders;
}

function sourceOver(open: () => Promise<Rows>, context: Context): Source {
  let opened: Promise<Rows> | undefined;
  let description: Promise<Description> | undefined;
  const counted = new Map<string, Counts>();
  const pass =
    <A extends unknown[], R>(job: (rows: Rows, length: number, ...args: A) => Promise<R>) =>
    async (...args: A): Promise<R> => {
      opened ??= open();
      const rows = await opened;
      return job(rows, rows.outcomes.bad.length, ...args);
    };
  const described = pass((rows) => (description ??= rows.describe()));
  // Folds that differ only in what they keep share their remainders.
  let assigned: (Fold & { readonly remainders: Promise<Int32Array> }) | undefined;
  const select = pass(async (rows, length, fold: Fold) => {
    if (assigned?.terms !== fold.terms || assigned.least !== fold.least || assigned.folds !== fold.folds)
      assigned = { ...fold, remainders: remaindersOf(context, rows, fold) };
    const [remainders, isKept] = [await assigned.remainders, range(fold.folds).map((each) => fold.keep.includes(each))];
    const part = subsetOf(rows, { kept: rowsWhere(length, (row) => isKept[remainders[row]]) }, described);
    return fold.hasOwnRules ? withOwnColumns(part, context) : part;
  });
  return {
    describe: described,
    counts: pass(async ({ column: find, sample, outcomes, kept }, length, asked) => {
      const keys = asked.map(({ column, plan }) => JSON.stringify([column, plan.marks ?? [], plan.exact ?? false]));
      const fresh = range(asked.length).filter((j) => !counted.has(keys[j]));
      const requests = fresh.map((j) => ({ column: find(asked[j].column), plan: asked[j].plan }));
      const all = keys.map((key) => counted.get(key) as Counts);
      const input = { requests, outcomes, kept };
      for (const [i, found] of (
        await run(context, tasks.count, input, fresh.length, 4 * length * fresh.length)
      ).entries()) {
        all[fresh[i]] = found;
        const { column, plan } = requests[i];
        if (!kept && length >= LONG_COLUMN && column.type === "number" && found.type === "number")
          extentOf(sample, column, plan.marks ?? [], [found.low, found.high]);
        if (found.tally.good.length * KEPT_COUNT_ROWS <= length) counted.set(keys[fresh[i]], found);
      }
      return all;
    }),
    tallies: pass(async (rows, length, keys) => {
      const input = { keys: await codeKeys(rows, keys), outcomes: rows.outcomes };
      return run(context, tasks.tally, input, keys.length, length * keys.length);
    }),
    residuals: pass(async (rows, length, keys, { intercept, terms }) => {
      const model = { terms: await codeTerms(rows, terms), intercept, outcomes: rows.outcomes };
      const parts = await overChunks(context, tasks.predict, model, length, 10 + terms.length);
      const each = Math.min(KEYS_TO_A_JOB, Math.ceil(keys.length / 4)) || 1;
      const input = {
        keys: await codeKeys(rows, keys),
        each,
        pairs: concatenate(parts, allocate(Float64Array, 2 * length)),
      };
      const jobs = Math.ceil(keys.length / each);
      return (await run(context, tasks.sumResiduals, input, jobs, (length * keys.length) / 2)).flat();
    }),
    derivatives: pass(async (rows, length, terms, coefficients) => {
      const input = { terms: await codeTerms(rows, terms), coefficients, outcomes: rows.outcomes };
      return addDerivatives(
        await overChunks(context, tasks.differentiate, input, length, 10 + terms.length + terms.length ** 2 / 20),
      );
    }),
    totals: pass(async (rows, length, terms) => {
      const input = { terms: await codeTerms(rows, terms), outcomes: rows.outcomes };
      const parts = await overChunks(context, tasks.total, input, length, 4 + terms.length);
      return { ...pooledTotals(parts), spread: rows.outcomes.shares?.spread };
    }),
    fold: (fold) => sourceOver(() => select(fold), context),
    derive: (formulas) =>
      sourceOver(
        pass(async (rows) => withDerived(rows, formulas, context)),
        context,
      ),
  };
}

/** Rows in memory as a source. Its passes run on the context's pool. */
export function memorySource(sample: Sample, context: Context = {}): Source {
  const real = withoutZeroWeights(sample);
  return sourceOver(async () => wholeRows(real, context), context);
}

/** Parts of a sample that has been described, as sources. They copy no column, and each applies its own rules. */
export function memoryParts(
  sample: Sample,
  description: Description,
  parts: readonly Part[],
  context: Context = {},
): Source[] {
  const whole = wholeRows(sample, context);
  return parts.map((part) =>
    sourceOver(
      async () =>
        withOwnSlots(
          subsetOf(whole, part, async () => description),
          context,
        ),
      context,
    ),
  );
}
