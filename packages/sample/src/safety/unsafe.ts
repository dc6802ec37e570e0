// The columns that a careful analyst would keep out of a card: IDs, dates, protected attributes and leaks.

import { type Counts, categoryCounts } from "@scorecard/binning/parts";
import { runWith, sum, type Task } from "@scorecard/numerics";
import { mix32 } from "@scorecard/runtime";
import {
  type CategoryColumn,
  classSizes,
  ID_OR_DATE,
  levelCounts,
  type Sample,
  takeSample,
  unusableReason,
  withoutZeroWeights,
} from "@scorecard/table";
import { plainTally } from "@scorecard/woe/parts";
import type { Barred } from "../definition/barred";
import { eachRowHash, hashLevels } from "../source/fingerprint";
import type { ColumnInfo, Source } from "../source/source";
import { groupsIn, withoutCopies } from "../split/groups";
import { findLeaks } from "./leaks";
import { idOrDateByValues } from "./levels";
import { mayBeAge, protectedByName, protectedByValues } from "./protected";
import { type Asking, answerFromRows, ask } from "./sums";

/** The subsample that is screened for leaks first has about this many goods and as many bads. */
const SUBSAMPLE_ROWS = 1000;
/** The columns that are hashed to draw them: a few, and more if those do not tell the rows apart. */
const HASHED_COLUMNS = [4, 24];

function* countsOf(names: readonly string[]): Asking<Map<string, Counts>> {
  const requests = names.map((column) => ({ column, plan: {} }));
  const counts = names.length > 0 ? yield* ask<Counts[]>((sums) => sums.counts(requests)) : [];
  return new Map(names.map((name, j) => [name, counts[j]]));
}

function byName({ name, unusable }: ColumnInfo): Omit<Barred, "name"> | undefined {
  const kind =
    unusable === ID_OR_DATE.date
      ? "date"
      : Object.values(ID_OR_DATE).some((reason) => reason === unusable)
        ? "id"
        : undefined;
  return protectedByName(name) ?? (kind && { kind, reason: unusable as string });
}

function* findUnsafe(
  columns: readonly ColumnInfo[],
  suspects?: ReadonlySet<string>,
  bestGini?: number,
  known: ReadonlyMap<string, Counts> = new Map(),
): Asking<Barred[]> {
  const found = new Map(columns.map((column) => [column.name, byName(column)]));
  const mayLeak = (name: string): boolean => !found.get(name) && (suspects?.has(name) ?? true);
  const open = columns.filter(
    ({ name, type, unusable }) =>
      !found.get(name) && !unusable && (type === "category" || mayLeak(name) || mayBeAge(name)),
  );
  const counted = yield* countsOf(open.flatMap(({ name }) => (known.has(name) ? [] : name)));
  for (const [name, counts] of [...known, ...counted])
    found.set(
      name,
      protectedByValues(name, counts) ?? (counts.type === "category" ? idOrDateByValues(counts) : undefined),
    );
  for (const [name, sign] of yield* findLeaks(new Map([...counted].filter(([name]) => mayLeak(name))), false, bestGini))
    found.set(name, { kind: "leak", reason: `a likely leak of the outcome: ${sign}` });
  return [...found].flatMap(([name, finding]) => (finding ? { name, ...finding } : []));
}

function* suspectsAmong(names: readonly string[]): Asking<Set<string>> {
  return new Set((yield* findLeaks(yield* countsOf(names), true)).keys());
}

/** In a long table, a lenient test on a subsample clears most columns, and only the others are counted in full. */
function suspectsInSubsample(sample: Sample, names: readonly string[]): Set<string> | undefined {
  const { rows, bad, weights } = sample;
  if (rows <= 6 * SUBSAMPLE_ROWS || weights?.kind === "frequency" || sample.shares) return undefined;
  const [goods, bads] = classSizes(bad, 2);
  if (bads === 0) return new Set();
  const limits = [goods, bads].map((size) => (2 ** 32 * SUBSAMPLE_ROWS) / size);
  // Rows are drawn by a hash of their values, so their order plays no part. Rows that agree there are drawn together,
  // and if many do, the draw is no fair sample.
  const open = sample.columns.filter(({ name }) => names.includes(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const most of HASHED_COLUMNS) {
    const columns = open.filter((_, j) => j % Math.ceil(open.length / most) === 0);
    const [some, hashes] = [[] as number[], new Set<number>()];
    eachRowHash({ columns, levelHashes: columns.map(hashLevels), bad }, 0, rows, (words, _, from) => {
      for (let i = 0; i < words.length; i++) {
        if (mix32(words[i]) >>> 0 >= limits[bad[from + i]]) continue;
        some.push(from + i);
        hashes.add(words[i]);
      }
    });
    const wanted = Math.min(SUBSAMPLE_ROWS, bads) + Math.min(SUBSAMPLE_ROWS, goods);
    if (hashes.size >= 0.85 * Math.max(wanted, some.length))
      return answerFromRows(suspectsAmong(names), takeSample(sample, new Int32Array(some)));
  }
  return undefined;
}

/** The rows of each category, all as goods. That is enough for a column which is cleared of leaks, and takes no pass. */
function sizesOf(column: CategoryColumn): Counts {
  const sizes = new Float64Array(levelCounts(column));
  const [tally, missing] = [sizes, Float64Array.of(column.codes.length - sum(sizes))].map((rows) =>
    plainTally(rows, new Float64Array(rows.length)),
  );
  return categoryCounts({ levels: column.levels, tally, missing });
}

function screenColumns(sample: Sample): Barred[] {
  const columns = sample.columns.map((column) => ({
    name: column.name,
    type: column.type,
    unusable: unusableReason(column),
  }));
  const open = columns.flatMap((column) => (column.unusable || byName(column) ? [] : column.name));
  const suspects = suspectsInSubsample(sample, open);
  const cleared = new Set(suspects ? open.filter((name) => !suspects.has(name)) : []);
  const known = sample.columns.flatMap((column) =>
    column.type === "category" && cleared.has(column.name) ? [[column.name, sizesOf(column)] as const] : [],
  );
  return answerFromRows(findUnsafe(columns, suspects, sample.shares?.spread.bestGini, new Map(known)), sample);
}

const isLeak = ({ kind }: Barred): boolean => kind === "leak";

/** A row that is left out is still known from its copies, so a leak must be found `again` without them. */
const withConfirmedLeaks = (found: readonly Barred[], again: readonly Barred[]): Barred[] =>
  found.flatMap((column) =>
    isLeak(column) ? again.filter((each) => isLeak(each) && each.name === column.name) : column,
  );

/** The unsafe columns among the predictors of training rows in memory. Those that are `passed` have another role. */
export function unsafeInRows(given: Sample, passed: readonly unknown[]): Barred[] {
  const sample = withoutZeroWeights({ ...given, columns: given.columns.filter(({ name }) => !passed.includes(name)) });
  const found = screenColumns(sample);
  const copies = found.some(isLeak) ? groupsIn(sample) : undefined;
  return copies ? withConfirmedLeaks(found, screenColumns(withoutCopies(sample, copies))) : found;
}

/** The same as one job, for a worker. */
export const screenRows: Task<{ sample: Sample; passed: readonly unknown[] }, Barred[]> = {
  name: "sample/screenRows",
  start:
    ({ sample, passed }) =>
    () =>
      unsafeInRows(sample, passed),
};

/** The same for any source. */
export async function unsafeInSource(source: Source, passed: readonly unknown[]): Promise<Barred[]> {
  const { columns, spread } = await source.describe();
  const open = columns.filter(({ name }) => !passed.includes(name));
  const screen = (rows: Source): Promise<Barred[]> => runWith(findUnsafe(open, undefined, spread?.bestGini), rows);
  const found = await screen(source);
  const distinct = found.some(isLeak) && (await source.withoutCopies?.());
  return distinct ? withConfirmedLeaks(found, await screen(distinct)) : found;
}

/** The columns of numbers that hold protected attributes, even if they were allowed. */
export async function protectedNumbers(source: Source): Promise<string[]> {
  const names = (await source.describe()).columns.flatMap(({ name, type }) => (type === "number" ? name : []));
  const doubtful = names.filter(mayBeAge);
  const counts = await source.counts(doubtful.map((column) => ({ column, plan: {} })));
  const ages = doubtful.filter((name, j) => protectedByValues(name, counts[j]));
  return names.filter((name) => protectedByName(name) || ages.includes(name));
}
