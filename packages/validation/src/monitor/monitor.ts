import { scoreBands, weightsIn } from "@scorecard/fit";
import {
  type Card,
  type Development,
  fixed,
  type Given,
  InputError,
  optionName,
  quote,
  readOptions,
  shape,
  signed,
  type Values,
} from "@scorecard/runtime";
import { PERIOD_LENGTHS, type Source } from "@scorecard/sample";
import {
  type Baseline,
  type Drift,
  driftOf,
  effectiveRows,
  MIX,
  type Mix,
  type PsiLimits,
  type SegmentDrift,
} from "./drift";
import { arePeriods } from "./periods";
import { type PeriodSnapshot, type Snapshot, snapshotOf, snapshotsBy } from "./snapshot";

export const monitorFields = {
  by: shape.optional(shape.text("A column of dates, periods or segments, each of which is monitored too.")),
  every: shape.choice(`The period that dates in ${optionName("by")} fall into.`, PERIOD_LENGTHS, { default: "month" }),
  watchPsi: shape.number("A PSI above this is marked to be watched.", { default: 0.1, minimum: 0 }),
  maxPsi: shape.number("A PSI above this is a warning.", { default: 0.25, minimum: 0 }),
  maxShift: shape.optional(
    shape.number("A mean score that moves by more points than this is a warning.", { minimum: 0 }),
  ),
};

/** The drift of all the new rows, with the variables in falling order of PSI. */
export interface Monitoring extends Drift {
  readonly model: string;
  readonly baseline: { readonly from: "model" | "rows"; readonly meanScore: number };
  readonly limits: PsiLimits;
  readonly by?: string;
  /** A period against the whole baseline, and a segment against its own, with the variables in the same order. */
  readonly periods: readonly (Drift & { readonly period: string })[];
  readonly warnings: readonly string[];
}

/** What each bad of a card's development rows stands for beside a good, if it was moved to a population's bad rate. */
export function badWeightOf({ settings: { populationBadRate: rate }, development }: Card): number {
  const { bad, count } = development as Development;
  return typeof rate === "number" ? (rate / (1 - rate)) * (count / bad - 1) : 1;
}

function baselineOf(card: Card, rows?: Snapshot): Baseline {
  if (rows) {
    const [bands, ...segments] = [rows.scores, ...rows.segments].map((scores) => scoreBands(scores));
    return { rows: effectiveRows(rows.scores.tally), bins: rows.bins.map(weightsIn), bands, segments };
  }
  const { rows: size, count, bad, bands } = card.development as Development;
  const badWeight = badWeightOf(card);
  const weighted = (group: { count: number; bad: number }): number => group.count + (badWeight - 1) * group.bad;
  const bandsOf = (own: Development["bands"] = []) => own.map((band) => ({ from: band.from, count: weighted(band) }));
  return {
    // Kish's effective number of rows, under the weights that restore the population's bad rate.
    rows: (size * weighted({ count, bad }) ** 2) / (count * (count + (badWeight ** 2 - 1) * bad)),
    bands: bandsOf(bands),
    segments: card.segments?.map(({ development }) => bandsOf(development?.bands)),
    bins: card.variables.map(({ bins }) => bins.map(weighted)),
  };
}

/** A segment differs from the whole by its nature, so its distance from the whole is no drift. */
const unjudged = (drift: Drift): Drift => ({
  ...drift,
  status: "no baseline",
  variables: drift.variables.map((variable) => ({ ...variable, status: "no baseline" })),
});

/** A warning for the score and each variable that passes a limit: over all rows, or else in the periods where it does. */
function warningsOf(
  all: Drift,
  periods: Monitoring["periods"],
  { maxPsi, maxShift = Infinity }: Pick<Values<typeof monitorFields>, "maxPsi" | "maxShift">,
): string[] {
  const breach = (passes: (drift: Drift) => boolean, say: (drift: Drift, where: string) => string): string[] => {
    if (passes(all)) return [say(all, "")];
    const found = periods.filter(passes);
    const last = found.at(-1);
    if (!last) return [];
    return [
      say(last, ` in ${quote(last.period)}${found.length > 1 ? `, the last of ${found.length} such periods` : ""}`),
    ];
  };
  const shifted = (what: string, where: string, psi: number, points: number): string =>
    `${what} has shifted${where}: PSI ${fixed(psi)} is above ${maxPsi}, and it moves the mean score by ${signed(points, 1)}.`;
  return [
    ...breach(
      (drift) => drift.status === "shifted",
      (drift, where) => shifted("The score", where, drift.psi, drift.meanShift),
    ),
    ...(all.mix?.segments ?? []).flatMap(({ name }, s) =>
      breach(
        (drift) => drift.status !== "no baseline" && drift.mix?.segments[s].status === "shifted",
        ({ mix }, where) => {
          const { psi, meanShift, actual } = (mix as Mix).segments[s] as Required<SegmentDrift>;
          return shifted(`The score within ${quote(name)}`, where, psi, meanShift * actual);
        },
      ),
    ),
    ...all.variables.flatMap(({ name }, v) =>
      breach(
        (drift) => drift.variables[v].status === "shifted",
        ({ variables }, where) =>
          shifted(
            name === MIX ? "The mix of segments" : quote(name),
            where,
            variables[v].psi,
            variables[v].pointsShift,
          ),
      ),
    ),
    ...breach(
      (drift) => drift.status !== "no baseline" && Math.abs(drift.meanShift) > maxShift,
      (drift, where) => `The mean score has moved by ${signed(drift.meanShift, 1)}${where}, beyond ${maxShift} points.`,
    ),
  ];
}

/** The drift of rows that have been counted, whole and by period, from the card's own rows or from `baseline`. */
export function monitoringOf(
  card: Card,
  counted: {
    readonly whole: Snapshot;
    readonly periods: readonly PeriodSnapshot[];
    readonly baseline?: Snapshot;
    readonly segments?: readonly PeriodSnapshot[];
  },
  settings: Omit<Values<typeof monitorFields>, "every">,
): Monitoring {
  const limits = { watchPsi: settings.watchPsi, maxPsi: settings.maxPsi };
  const baseline = baselineOf(card, counted.baseline);
  const whole = driftOf(card, baseline, counted.whole, limits);
  const order = [...whole.variables.keys()].sort((a, b) => whole.variables[b].psi - whole.variables[a].psi);
  const ranked = (drift: Drift): Drift => ({ ...drift, variables: order.map((v) => drift.variables[v]) });
  const inTime = arePeriods(settings.by ?? "", counted.periods);
  const periods = counted.periods.map((each) => {
    const own = counted.segments?.find(({ period }) => period === each.period);
    const drift = ranked(driftOf(card, own ? baselineOf(card, own) : baseline, each, limits));
    return { period: each.period, ...(inTime || own ? drift : unjudged(drift)) };
  });
  const all = ranked(whole);
  return {
    model: card.id,
    baseline: { from: counted.baseline ? "rows" : "model", meanScore: all.meanScore - all.meanShift },
    limits,
    ...all,
    by: settings.by,
    periods,
    warnings: warningsOf(all, periods, settings),
  };
}

/**
 * Compares new rows with the card's development rows, or with those of `baselineSource`. Outcomes play no part, nor do
 * policy rules. The number of passes does not depend on the number of periods.
 */
export async function monitorCard(
  card: Card,
  source: Source,
  options: Given<typeof monitorFields> = {},
  baselineSource?: Source,
): Promise<Monitoring> {
  const settings = readOptions(monitorFields, options);
  if (!baselineSource && !card.development) {
    throw new InputError(
      `The card keeps no counts of its development rows. Give a table to compare with in ${optionName("baseline")}.`,
      "baseline",
    );
  }
  const baseline = baselineSource && (await snapshotOf(baselineSource, card));
  const { by, every } = settings;
  const periods = by === undefined ? [] : await snapshotsBy(source, card, by, every);
  const isSegmented = by !== undefined && !arePeriods(by, periods);
  const hasSegments = isSegmented && (await baselineSource?.describe())?.columns.some(({ name }) => name === by);
  const segments = hasSegments && baselineSource ? await snapshotsBy(baselineSource, card, by, every) : [];
  return monitoringOf(card, { whole: await snapshotOf(source, card), periods, baseline, segments }, settings);
}
