import {
  type Counts,
  countColumn,
  type NumberCounts,
  numericCodes,
  orderedSlots,
  shortestBetween,
  tallySlots,
} from "@scorecard/binning/parts";
import { range, sum } from "@scorecard/numerics";
import { categoryRule, numberRule, type Rule, slotCount, slotLookup, tidy } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { valueAt, weightsFrom } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import { type BinnedColumn, columnOptions } from "../bin/bin-column";
import { MIN_SEEN_ROWS } from "../encode/fallback-bins";
import type { CardSettings } from "../options/card-options";
import type { Model } from "../regression/logistic";
import type { BlindSpot } from "../scale/bound-blind-spots";
import type { Rejects } from "./infer-rejects";

/** A region is blind where its share of the rejects is this many times its share of the accepted loans. */
const DENSITY_RATIO = 50;
const MIN_REJECT_SHARE = 0.002;
const MIN_REJECTS = 5;
/** Minus the log of the chance that so many applicants would all be rejects, were acceptance random. */
const MIN_MINUS_LOG_P = 10;
/** What holds for this share of the rejects may follow from their being declined. */
const NEARLY_ALL = 0.9;
const DECISION_WORDS = /status|decision|outcome|approv|accept|declin|reject|denied|funded|booked/i;
/** Text with more values than this among the rejects, which cannot be a predictor, is not counted among the loans. */
const MOST_LEVELS = 200;

export const isBlindShare = (ofRejects: number, ofLoans: number): boolean => ofRejects > DENSITY_RATIO * ofLoans;

/** Real rows of accepted loans and of rejects. */
type Rows = readonly [loans: number, rejects: number];

function isBlind([loans, rejects]: Rows, [allLoans, allRejects]: Rows): boolean {
  return (
    isBlindShare(rejects / allRejects, loans / allLoans) &&
    rejects >= Math.max(MIN_REJECTS, MIN_REJECT_SHARE * allRejects) &&
    rejects * Math.log1p(allLoans / allRejects) >= MIN_MINUS_LOG_P
  );
}

/** The cut, if any, beyond which the rejects most outnumber the loans: the upper one for `side` 1, the lower for −1. */
function tailCut(counts: readonly NumberCounts[], codes: readonly number[], all: Rows, side: 1 | -1): number[] {
  const cells = counts
    .flatMap(({ low, high, tally }, sample) => {
      const [outer, inner] = side > 0 ? [high, low] : [low, high];
      return Array.from(outer, (end, i) => ({ sample, outer: end, inner: inner[i], rows: rowsAt(tally, i) }));
    })
    .filter(({ outer, inner }) => outer !== inner || !codes.includes(outer))
    .sort((a, b) => side * (b.outer - a.outer));
  const tail: [number, number] = [0, 0];
  let [edge, bestGain, cuts] = [side * Infinity, 0, [] as number[]];
  for (const { sample, outer, inner, rows } of cells) {
    const gain = tail[1] / all[1] - (DENSITY_RATIO * tail[0]) / all[0];
    if (sample === 0 && side * (edge - outer) > 0 && gain > bestGain && isBlind(tail, all))
      [bestGain, cuts] = [gain, [shortestBetween(Math.min(edge, outer), Math.max(edge, outer))]];
    tail[sample] += rows;
    if (side * (edge - inner) > 0) edge = inner;
  }
  return cuts;
}

/** The card's own rule for a number, if it has one, with a slot for each tail that is blind and for each code. */
function withTails(
  column: string,
  counts: readonly NumberCounts[],
  codes: readonly number[],
  all: Rows,
  own?: Rule,
): Rule {
  const [low, high] = [tailCut(counts, codes, all, -1), tailCut(counts, codes, all, 1)];
  const inner = own?.type === "number" ? own.cuts.filter((cut) => !(cut < low[0] || cut > high[0])) : [];
  const cuts = [...new Set([...low, ...inner, ...high])].sort((a, b) => a - b);
  return numberRule(column, cuts, codes);
}

/** The card's own groups of a column, or else one of its common categories, and then a group of those that are blind. */
function withBlindGroup(column: string, counts: readonly Counts[], all: Rows, own?: Rule): Rule {
  const [loans, rejects] = counts.map(
    (each) => new Map(each.type === "category" ? each.levels.map((level, i) => [level, rowsAt(each.tally, i)]) : []),
  );
  const blind = [...rejects.keys()].filter((level) => isBlind([loans.get(level) ?? 0, rejects.get(level) ?? 0], all));
  const common = [...loans].flatMap(([level, rows]) => (rows >= MIN_SEEN_ROWS ? level : []));
  const base = own?.type === "category" ? own : categoryRule(column, [common.sort()]);
  const kept = base.groups.map((group) => group.filter((level) => !blind.includes(level)));
  const filled = (groups: string[][]): string[][] => groups.filter((group) => group.length > 0);
  const special = filled([...kept.slice(orderedSlots(base)), blind.sort()]);
  const groups = [...filled(kept.slice(0, orderedSlots(base))), ...special];
  return { ...base, ...categoryRule(column, groups), specialGroups: special.length || undefined };
}

const valueCount = ({ tally }: Counts): number => tally.good.filter((_, i) => rowsAt(tally, i) > 0).length;

/** Whether a column that separates loans from nearly all rejects reads like a record of the decision itself. */
const recordsDecision = (rule: Rule): boolean =>
  [rule.column, ...(rule.type === "category" ? rule.groups.flat() : [])].some((text) => DECISION_WORDS.test(text));

/**
 * Finds where the old policy declined, so that loans and rejects have no common support: a tail of a number, a category,
 * a code or a missing value with many rejects and next to no loans. It looks in `columns`, and in those without a
 * `binning` only if they are constant among the loans. A spot whose rejects all lie in larger ones is left out.
 */
export async function findBlindSpots(
  source: Source,
  { rejects, rejectWeights }: Rejects,
  columns: readonly { readonly name: string; readonly type: string; readonly binning?: BinnedColumn }[],
  model: Model,
  settings: CardSettings,
): Promise<BlindSpot[]> {
  const { total, weights: kind } = await source.describe();
  const weighted = rejects.columns.find((column) => column.name === rejectWeights);
  const weights = weighted && weightsFrom(weighted, kind ?? "sampling");
  const realRows = range(rejects.rows).map((row) => {
    const weight = weights?.values[row] ?? 1;
    return kind === "frequency" ? weight : Math.sign(weight);
  });
  const all: Rows = [total.goodRows + total.badRows, sum(realRows)];
  const shared = columns.flatMap(({ name, type, binning }) => {
    const column = rejects.columns.find((each) => each.name === name);
    if (!column || [type, column.type].includes("date")) return [];
    if (!binning && column.type === "category" && column.levels.length > MOST_LEVELS) return [];
    const own = model.features.find((feature) => feature.name === name)?.rules[0];
    const declared = numericCodes(columnOptions(settings, name).special ?? []);
    const codes = [...new Set([...declared, ...(binning?.evidentCodes ?? [])])];
    const marks = own?.type === "number" ? [...codes, ...own.cuts] : codes;
    return { column, binning, own, codes, request: { column: name, plan: { marks } } };
  });
  const counts = await source.counts(shared.map(({ request }) => request));

  const found = shared.flatMap(({ column, binning, own, codes }, j) => {
    const accepted = counts[j];
    const values = valueCount(accepted);
    // A column that is blank in every loan is read as numbers, whatever the rejects hold.
    const comparable = accepted.type === column.type || (values === 0 && column.type === "category");
    if (!comparable || (!binning && values > 1)) return [];
    const declined = countColumn(column, { bad: new Uint8Array(rejects.rows), weights }, { exact: true });
    const rule =
      accepted.type === "number" && declined.type === "number"
        ? withTails(column.name, [accepted, declined], codes, all, own)
        : withBlindGroup(column.name, [accepted, declined], all, own);
    const [ofLoans, ofRejects] = [accepted, declined].map((each) => tallySlots(rule, each));
    const bins = range(slotCount(rule)).filter((slot) => {
      const notCollected = slot === rule.missing && rowsAt(ofRejects, slot) >= NEARLY_ALL * all[1];
      return !notCollected && isBlind([rowsAt(ofLoans, slot), rowsAt(ofRejects, slot)], all);
    });
    const rejectShare = tidy(sum(bins.map((slot) => rowsAt(ofRejects, slot))) / all[1]);
    if (bins.length === 0 || (rejectShare >= NEARLY_ALL && recordsDecision(rule))) return [];
    return { column, rule, bins, rejectShare };
  });

  const explained = new Set<number>();
  return found
    .sort((a, b) => b.rejectShare - a.rejectShare)
    .flatMap(({ column, ...spot }) => {
      const slotOf = slotLookup(spot.rule);
      const rows = range(rejects.rows).filter(
        (row) => !explained.has(row) && spot.bins.includes(slotOf(valueAt(column, row))),
      );
      if (sum(rows.map((row) => realRows[row])) < MIN_REJECTS) return [];
      if (spot.rejectShare < NEARLY_ALL) for (const row of rows) explained.add(row);
      return spot;
    });
}
