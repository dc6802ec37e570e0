import { countScores, pooledScores, type ScoreCounts, tallyBins } from "@scorecard/fit";
import { range } from "@scorecard/numerics";
import { type Card, InputError, type Rule, roundPoints, type ShareSpread, slotCount } from "@scorecard/runtime";
import { cellCount, overSegments, type PeriodLength, type Source } from "@scorecard/sample";
import { pickGroups, type Tally } from "@scorecard/woe/parts";
import { periodsOf } from "./periods";

/** Where some rows fall on a card. */
export interface Snapshot {
  /** For each variable, the rows in each bin. On a segmented card, those are the rows of its segment. */
  readonly bins: readonly Tally[];
  readonly scores: ScoreCounts;
  /** The scores of each segment. A single card has one. */
  readonly segments: readonly ScoreCounts[];
}

type Counted = Omit<Snapshot, "segments">;

function joined(parts: readonly Counted[], spread?: ShareSpread): Snapshot {
  const segments = parts.map((part) => part.scores);
  return { bins: parts.flatMap((part) => part.bins), scores: { ...pooledScores(segments), spread }, segments };
}

async function countAll(source: Source, card: Card): Promise<Counted> {
  const cells = await source.tallies(card.variables.map((variable) => variable.rules));
  const scores = await countScores(source, card);
  return { bins: card.variables.map((variable, v) => tallyBins(variable, cells[v])), scores };
}

/** Counts all rows, in two passes for each segment. */
export async function snapshotOf(source: Source, card: Card): Promise<Snapshot> {
  const parts = await overSegments(source, card, countAll);
  const snapshot = joined(parts, parts[0].scores.spread && (await source.describe()).spread);
  if (snapshot.scores.scores.length === 0) throw new InputError("There are no rows to monitor.");
  return snapshot;
}

export interface PeriodSnapshot extends Snapshot {
  readonly period: string;
}

/** Counts each slot of a rule. An offset for each keeps their scores apart in one count. */
async function countBy(source: Source, card: Card, rule: Rule): Promise<Counted[]> {
  const { variables, scale, basePoints = 0 } = card;
  const largestScore = variables.reduce(
    (most, { bins }) => most + Math.max(...bins.map((bin) => Math.abs(bin.points))),
    Math.abs(basePoints),
  );
  const offset = 2 * Math.ceil(largestScore) + 2;
  const periods = range(slotCount(rule));
  const offsets = periods.map((period) => ({ label: "", count: 0, bad: 0, woe: 0, points: period * offset }));
  const shifted = await countScores(source, {
    ...card,
    variables: [...variables, { name: "", meanPoints: 0, rules: [rule], bins: offsets }],
  });
  const cells = await source.tallies(variables.map((variable) => [rule, ...variable.rules]));

  const positions = periods.map((): number[] => []);
  for (const [i, score] of shifted.scores.entries()) positions[Math.round(score / offset) + 0].push(i);
  return periods.map((period) => ({
    bins: variables.map((variable, v) => {
      const width = cellCount(variable.rules);
      return tallyBins(variable, pickGroups(cells[v], range(width, period * width)));
    }),
    scores: {
      higherIs: scale.higherIs,
      scores: Float64Array.from(positions[period], (i) => roundPoints(shifted.scores[i] - period * offset, scale)),
      tally: pickGroups(shifted.tally, positions[period]),
    },
  }));
}

/** Counts every period that has rows. The number of passes does not depend on the number of periods.
 * `part` counts only some of the rows, in the periods of the whole. */
export async function snapshotsBy(
  source: Source,
  card: Card,
  by: string,
  every: PeriodLength,
  part = source,
): Promise<PeriodSnapshot[]> {
  const { rule, labels } = await periodsOf(source, by, every);
  const segments = await overSegments(part, card, (rows, own) => countBy(rows, own, rule));
  const all = range(labels.length);
  const filled = all.filter((p) => segments.some((periods) => periods[p].scores.scores.length > 0));
  const spreadIn = async (p: number) =>
    (await source.fold({ terms: [{ key: [rule], values: all }], folds: all.length, keep: [p] }).describe()).spread;
  const spreads = (await source.describe()).spread ? await Promise.all(filled.map(spreadIn)) : [];
  return filled.map((p, at) => ({
    period: labels[p],
    ...joined(
      segments.map((periods) => periods[p]),
      spreads[at],
    ),
  }));
}
