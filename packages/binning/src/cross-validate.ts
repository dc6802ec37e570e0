import { binomial, createRandom, type Random, sum } from "@scorecard/numerics";
import { hashText } from "@scorecard/runtime";
import {
  isPlain,
  joinTallies,
  mapTally,
  pickGroups,
  plainTally,
  regroup,
  rowsAt,
  type Sums,
  sumsOf,
  type Tally,
  tallyBy,
  type WoeTable,
  weighTally,
} from "@scorecard/woe/parts";
import { type Counts, type NumberCounts, pickCells, splitMissing } from "./counts/counts";
import { weighedRule } from "./fit";
import { chooseEdges } from "./methods/choose-cuts";
import { candidateEdges } from "./methods/optimal";
import { ordinaryValues } from "./numbers";
import { type BinningOptions, readSettings, type Settings, withoutManualLimits } from "./options";
import { prebinsOf } from "./search/limits";
import { binsAt, edgeAtRows, innerEdges, type Prebins, rowsBefore } from "./search/prebins";
import { tallySlots } from "./slots";

const FOLDS = 5;
/** The folds cut a numeric column between classes of about this many rows, and of a number within these bounds. */
const [CLASS_ROWS, FEWEST_CLASSES, MOST_CLASSES] = [150, 20, 90];
/** Risk often jumps near an end, so the classes there are finer. */
const TAIL_SHARES = [0.015, 0.025, 0.035];

/** The tally of `rows` real goods and bads from each group, at the group's mean weights. */
function portion(whole: Tally, goodRows: Float64Array, badRows: Float64Array): Tally {
  if (whole.goodRows === whole.good) return plainTally(goodRows, badRows);
  return tallyBy(false, (name) => {
    const [rows, all] = name.startsWith("good") ? [goodRows, whole.goodRows] : [badRows, whole.badRows];
    return whole[name].map((value, i) => (rows[i] === 0 ? 0 : (value * rows[i]) / all[i]));
  });
}

/** The same column without the cells that these rows leave empty. Their missing values are the last group. */
function withRows(counts: Counts, rows: Tally): Counts {
  const other = { ...counts, ...splitMissing(rows) };
  if (other.type === "category") return other;
  const kept = new Int32Array(other.low.length);
  let count = 0;
  for (let cell = 0; cell < kept.length; count += Number(rowsAt(rows, cell++) > 0)) kept[count] = cell;
  return { ...other, ...pickCells(other, kept.subarray(0, count)) };
}

/** Gives the function that draws the next fold's share of each group's rows. Its results last until its next call. */
function foldSampler(all: Float64Array, random: Random): (share: number) => { held: Float64Array; rest: Float64Array } {
  const [left, held, rest] = [all.slice(), all.slice(), all.slice()];
  return (share) => {
    for (let group = 0; group < all.length; group++) {
      const drawn = left[group] === 0 ? 0 : binomial(left[group], share, random);
      left[group] -= drawn;
      held[group] = drawn;
      rest[group] = all[group] - drawn;
    }
    return { held, rest };
  };
}

/** Levels come in no set order, and the draws must not depend on it. */
function inNameOrder(counts: Counts): Counts {
  if (counts.type === "number") return counts;
  const { levels, tally } = counts;
  const order = [...levels.keys()].sort((a, b) => (levels[a] < levels[b] ? -1 : 1));
  return { ...counts, levels: order.map((level) => levels[level]), tally: pickGroups(tally, order) };
}

/** A column's rows in groups, and how to bin any part of those rows. */
interface Learner {
  readonly whole: Tally;
  /** The WOE that these rows give to each slot, and the tally of the held-out rows in the same slots. */
  learn(rows: Tally, held: Tally): { table: WoeTable; test: Tally };
}

function onCells(name: string, counts: Counts, settings: Settings): Learner {
  return {
    whole: joinTallies([counts.tally, counts.missing]),
    learn(rows, held) {
      const { rule, table } = weighedRule(name, withRows(counts, rows), settings);
      return { table, test: tallySlots(rule, { ...counts, ...splitMissing(held) }) };
    },
  };
}

function classEdges(prebins: Prebins): number[] {
  const rows = rowsBefore(prebins, prebins.size);
  const parts = Math.max(Math.round(rows / CLASS_ROWS), FEWEST_CLASSES, 2 * prebins.limits.maxBins);
  const tails = TAIL_SHARES.flatMap((share) => [share, 1 - share].map((below) => edgeAtRows(prebins, below * rows)));
  return innerEdges([...candidateEdges(prebins, Math.min(parts, MOST_CLASSES)), ...tails], prebins.size);
}

/** Optimal bins from fine classes, which are few enough to need no refining. Codes and missing values follow them. */
function onFineClasses(counts: NumberCounts, settings: Settings): Learner {
  const { cells, prebins, codes } = ordinaryValues(counts, settings);
  const starts = classEdges(prebins);
  const classes = prebins.size > 0 ? starts.length + 1 : 0;
  const coded = codes.map((code) => counts.low.indexOf(code)).filter((cell) => cell >= 0);
  const extras = joinTallies([pickGroups(counts.tally, coded), counts.missing]);
  const size = classes + extras.good.length;
  const pool = (tally: Tally): Tally =>
    tally.good.length === size ? tally : regroup(tally, slotsAt(starts, prebins.size, extras.good.length), size);
  return {
    // Rows with sampling weights are assigned to folds before they are pooled. A class's mean weights would tell of the held-out rows.
    whole: joinTallies([isPlain(cells.tally) && classes > 0 ? binsAt(prebins, starts) : cells.tally, extras]),
    learn(given, held) {
      const rows = pool(given);
      const fold = prebinsOf(
        mapTally(rows, (sums) => sums.subarray(0, classes)),
        sumsOf(rows),
        settings,
      );
      const edges = chooseEdges(fold, settings);
      const slots = slotsAt(edges, classes, extras.good.length);
      const bins = slots[size - 1] + 1;
      return { table: weighTally(regroup(rows, slots, bins), fold.scale), test: regroup(pool(held), slots, bins) };
    },
  };
}

/** The slot of each of `size` groups that are cut at these edges, and then of some groups that each have their own. */
function slotsAt(edges: readonly number[], size: number, extras: number): Int32Array {
  const slots = new Int32Array(size + extras);
  for (let i = 0; i < edges.length; i++) slots.fill(i + 1, edges[i], i + 1 < edges.length ? edges[i + 1] : size);
  for (let extra = 0; extra < extras; extra++) slots[size + extra] = edges.length + 1 + extra;
  return slots;
}

/** Adds a fold's part to an IV: the training WOE of each bin, by the `test` rows' shares of `all` goods and bads. */
export function addHeldOutIv(
  iv: number,
  bins: readonly { readonly woe: number }[],
  test: Tally,
  all: Pick<Sums, "good" | "bad">,
): number {
  return bins.reduce(
    (total, { woe }, slot) => total + (test.bad[slot] / all.bad - test.good[slot] / all.good) * woe,
    iv,
  );
}

/**
 * The out-of-fold IV of bins and WOE, by five-fold cross-validation. For noise it is near 0, and
 * may be below. Each cell's rows are assigned to folds by binomial draws, so counts suffice. The folds' optimal cuts
 * of a numeric column are chosen among its quantiles, in which the outcome plays no part.
 *
 * @example
 * const iv = crossValidatedIv("age", countColumn(column, { bad }), { maxBins: 5 });
 */
export function crossValidatedIv(name: string, counts: Counts, options: BinningOptions = {}, seed = 1): number {
  const manual = options.cuts ?? options.groups;
  const settings = { ...readSettings(withoutManualLimits(options)), inFold: true };
  const { whole, learn } =
    counts.type === "number" && settings.method === "optimal" && !manual && !settings.merge
      ? onFineClasses(counts, settings)
      : onCells(name, inNameOrder(counts), settings);
  const total = sumsOf(whole);
  const random = createRandom(seed, hashText(name)[0]);
  const drawGoods = foldSampler(whole.goodRows, random);
  const drawBads = foldSampler(whole.badRows, random);
  let iv = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const goods = drawGoods(1 / (FOLDS - fold));
    const bads = drawBads(1 / (FOLDS - fold));
    if (sum(goods.rest) === 0 || sum(bads.rest) === 0) continue;
    const { table, test } = learn(portion(whole, goods.rest, bads.rest), portion(whole, goods.held, bads.held));
    iv = addHeldOutIv(iv, table.bins, test, total);
  }
  return iv;
}
