import { allocate, type Context, INLINE, rankValues, sum, type Task } from "@scorecard/numerics";
import { addDerivatives } from "@scorecard/ols";
import { hexOf, InputError, quote, type Rule, slotCount } from "@scorecard/runtime";
import { type Column, columnOf, gather, type Outcomes, rowsWhere, type Sample, takeSample } from "@scorecard/table";
import { sumsOf, tallyRows } from "@scorecard/woe";
import { type Chunks, type Coded, type CodedTerm, cellsOf } from "./coded";
import type { Description, Fold, Key, Source, Term } from "./source";
import * as tasks from "./tasks";

const CHUNK_ROWS = 32_768;
const KEYS_TO_A_JOB = 32;
/** A pass of fewer steps than this is over before a worker would hear of it. */
const WORTH_SHARING = 4e6;

/** Rows in memory. A fold has its own outcomes and slots, and reads the columns of the whole sample. */
interface Rows {
  readonly outcomes: Outcomes;
  readonly sample: Sample;
  /** For a fold, the positions of its rows in the sample. */
  readonly kept?: Int32Array;
  describe(): Promise<Description>;
  slots(rules: readonly Rule[]): Promise<Uint16Array[]>;
}

function run<I, O>(context: Context, task: Task<I, O>, input: I, jobs: number, steps: number): Promise<O[]> {
  const pool = (steps >= WORTH_SHARING && context.pool) || INLINE;
  return pool.map(task, input, jobs, { signal: context.signal });
}

/** Remembers each rule's slots for as long as the rule is in use. */
function cached(encode: Rows["slots"]): Rows["slots"] {
  const known = new WeakMap<Rule, Uint16Array>();
  return async (rules) => {
    const fresh = [...new Set(rules)].filter((rule) => !known.has(rule));
    for (const [i, slots] of (await encode(fresh)).entries()) known.set(fresh[i], slots);
    return rules.map((rule) => known.get(rule) as Uint16Array);
  };
}

function columnFinder(sample: Sample): (name: string) => Column {
  const byName = new Map(sample.columns.map((column) => [column.name, column]));
  return (name) => byName.get(name) ?? columnOf(sample, name, "the card");
}

function wholeRows(sample: Sample, context: Context): Rows {
  const find = columnFinder(sample);
  const request = (rule: Rule): { column: Column; rule: Rule } => {
    const column = find(rule.column);
    if ((column.type === "category") === (rule.type === "category")) return { column, rule };
    throw new InputError(
      `The card reads ${quote(rule.column)} as ${rule.type === "number" ? "numbers" : "text"}, but it is not.`,
    );
  };
  return {
    outcomes: { bad: sample.bad, weights: sample.weights },
    sample,
    describe: () => describe(context, sample),
    slots: cached((rules) =>
      run(context, tasks.encode, rules.map(request), rules.length, 4 * rules.length * sample.rows),
    ),
  };
}

/** Some rows of a sample. Where its frequencies were split, `weights` has this part's for every row of the sample. */
export interface Part {
  readonly kept: Int32Array;
  readonly weights?: Sample["weights"];
}

const totalOf = (outcomes: Outcomes): Description["total"] =>
  sumsOf(tallyRows(new Int32Array(outcomes.bad.length), 1, outcomes));

/** What a description says of the columns owes nothing to the outcome, so a fold keeps it, and the hash too. */
function someRows(parent: Rows, { kept, weights: split }: Part, whole: () => Promise<Description>): Rows {
  const { sample, outcomes } = parent;
  const { bad, weights } = takeSample({ ...sample, ...outcomes, ...(split && { weights: split }), columns: [] }, kept);
  return {
    outcomes: { bad, weights },
    sample,
    kept: parent.kept ? gather(parent.kept, kept, allocate(Int32Array, kept.length)) : kept,
    describe: async () => ({ ...(await whole()), total: totalOf({ bad, weights }) }),
    slots: cached(async (rules) =>
      (await parent.slots(rules)).map((all) => gather(all, kept, allocate(Uint16Array, kept.length))),
    ),
  };
}

async function codeKeys(rows: Rows, keys: readonly Key[]): Promise<Coded[]> {
  const slots = await rows.slots(keys.flat());
  let next = 0;
  return keys.map(([head, ...rest]) =>
    rest.reduce<Coded>(
      (coded, rule) => {
        const width = slotCount(rule);
        return { first: cellsOf(coded), second: slots[next++], width, cells: coded.cells * width };
      },
      { first: slots[next++], second: undefined, width: 0, cells: slotCount(head) },
    ),
  );
}

async function codeTerms(rows: Rows, terms: readonly Term[]): Promise<CodedTerm[]> {
  const keys = await codeKeys(
    rows,
    terms.map((term) => term.key),
  );
  return keys.map((key, j) => ({ ...key, values: new Float64Array(terms[j].values) }));
}

/** Runs a task on chunks of rows, of which each takes about `steps`. Short but wide passes still get a few chunks. */
function overChunks<I, O>(
  context: Context,
  task: Task<I & Chunks, O>,
  input: I,
  rows: number,
  steps: number,
): Promise<O[]> {
  const chunk = Math.min(CHUNK_ROWS, Math.ceil(rows / (rows * steps < 4 * WORTH_SHARING ? 1 : 4))) || 1;
  return run(context, task, { ...input, rows, chunk }, Math.max(1, Math.ceil(rows / chunk)), rows * steps);
}

function joined(parts: readonly Float64Array[], whole: Float64Array): Float64Array {
  for (const [i, part] of parts.entries()) whole.set(part, i * parts[0].length);
  return whole;
}

async function sumsOfTerms(context: Context, rows: Rows, given: readonly Term[]): Promise<Float64Array> {
  const { length } = rows.outcomes.bad;
  const terms = await codeTerms(rows, given);
  return joined(await overChunks(context, tasks.addTerms, { terms }, length, terms.length), new Float64Array(length));
}

async function describe(context: Context, sample: Sample): Promise<Description> {
  const { rows, bad, weights, target } = sample;
  const columns = [
    ...sample.columns,
    ...(weights ? [{ name: "", type: "number", values: weights.values } as const] : []),
  ];
  const found = await run(context, tasks.inspect, sample.columns, sample.columns.length, rows * columns.length);
  const levelHashes = found.map((column) => column.levelHashes);
  const hashes = await overChunks(context, tasks.fingerprint, { columns, levelHashes, bad }, rows, 2 * columns.length);
  return {
    target,
    weights: weights?.kind,
    columns: sample.columns.map(({ name, type }, j) => ({ name, type, unusable: found[j].unusable })),
    total: totalOf(sample),
    dataHash: hexOf([0, 1].map((word) => sum(hashes.map((hash) => hash[word])))),
  };
}

function sourceOver(open: () => Promise<Rows>, context: Context): Source {
  let opened: Promise<Rows> | undefined;
  let description: Promise<Description> | undefined;
  const pass =
    <A extends unknown[], R>(job: (rows: Rows, length: number, ...args: A) => Promise<R>) =>
    async (...args: A): Promise<R> => {
      opened ??= open();
      const rows = await opened;
      return job(rows, rows.outcomes.bad.length, ...args);
    };
  const described = pass((rows) => (description ??= rows.describe()));
  const select = pass(async (rows, length, { terms, folds, keep }: Fold) => {
    const sums = await sumsOfTerms(context, rows, terms);
    return someRows(rows, { kept: rowsWhere(length, (row) => keep.includes(sums[row] % folds)) }, described);
  });
  return {
    describe: described,
    counts: pass(({ sample, outcomes, kept }, length, asked) => {
      const find = columnFinder(sample);
      const requests = asked.map(({ column, plan }) => ({ column: find(column), plan }));
      return run(context, tasks.count, { requests, outcomes, kept }, asked.length, 4 * length * asked.length);
    }),
    tallies: pass(async (rows, length, keys) =>
      run(
        context,
        tasks.tally,
        { keys: await codeKeys(rows, keys), outcomes: rows.outcomes },
        keys.length,
        length * keys.length,
      ),
    ),
    residuals: pass(async (rows, length, keys, { intercept, terms }) => {
      const model = { terms: await codeTerms(rows, terms), intercept, outcomes: rows.outcomes };
      const parts = await overChunks(context, tasks.predict, model, length, 10 + terms.length);
      const each = Math.min(KEYS_TO_A_JOB, Math.ceil(keys.length / 4)) || 1;
      const input = {
        keys: await codeKeys(rows, keys),
        each,
        pairs: joined(parts, allocate(Float64Array, 2 * length)),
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
    totals: pass(async (rows, _length, terms) => {
      const { distinct, ranks } = rankValues(await sumsOfTerms(context, rows, terms));
      return { sums: distinct, tally: tallyRows(ranks, distinct.length, rows.outcomes) };
    }),
    fold: (fold) => sourceOver(() => select(fold), context),
  };
}

/** Rows in memory as a source. Its passes run on the context's pool. */
export function memorySource(sample: Sample, context: Context = {}): Source {
  const weights = sample.weights?.values;
  const real = weights?.includes(0)
    ? takeSample(
        sample,
        rowsWhere(sample.rows, (row) => weights[row] > 0),
      )
    : sample;
  return sourceOver(async () => wholeRows(real, context), context);
}

/** Parts of a sample that has been described, as sources. They copy no column, and each rule is applied once for all. */
export function memoryParts(
  sample: Sample,
  description: Description,
  parts: readonly Part[],
  context: Context = {},
): Source[] {
  const whole = wholeRows(sample, context);
  return parts.map((part) => sourceOver(async () => someRows(whole, part, async () => description), context));
}
