import { orderedSlots, type Shape } from "@scorecard/binning";
import {
  type Card,
  type Given,
  InputError,
  oddsLine,
  quote,
  readOptions,
  sealCard,
  type Variable,
} from "@scorecard/runtime";
import type { WeightKind } from "@scorecard/table";
import { rowsAt, sumsOf, type Tally, weighTally, woeScale } from "@scorecard/woe";
import { assembleCard, atBadRate } from "../fit/assemble";
import { centredBins, type Feature, flagOf, guardBins } from "../fit/feature";
import { applyAsTheyAre, emptyModel, over, type Solved, solve } from "../fit/logistic";
import { withinTrend } from "../fit/trend";
import { type CardSettings, cardFields, type VariableChoices } from "../options";
import type { Source } from "../source/source";
import { adjustBins } from "./adjust";
import { tallyBins } from "./snapshot";

export const refitFields = {
  smoothing: cardFields.smoothing,
  populationBadRate: cardFields.populationBadRate,
};

export interface Refit {
  readonly card: Card;
  readonly warnings: readonly string[];
}

const TRENDS: readonly Shape[] = ["ascending", "descending", "peak", "valley"];

/** A variable with new values for its bins. A gap or code is flagged only if the new rows lack it. */
function featureWith(
  { name, rules, grid, bins: old }: Variable,
  { bins, iv }: ReturnType<typeof centredBins>,
): Feature {
  const flagged = bins.map((bin, b) => {
    const crossFlag = old[b].flag === "unseen" && bin.rows > 0 ? undefined : old[b].flag;
    return { ...bin, flag: grid ? crossFlag : flagOf(rules[0], b, bin.rows) };
  });
  return { name, rules, grid, iv, bins: guardBins(flagged) };
}

const labelsOf = (variable: Variable): string[] => variable.bins.map((bin) => bin.label);

/** The bins of a numeric variable that are intervals and have rows. */
function intervalsOf({ rules: [rule], grid }: Variable, tally: Tally): number[] {
  const size = grid || rule.type !== "number" ? 0 : orderedSlots(rule);
  return Array.from({ length: size }, (_, b) => b).filter((b) => rowsAt(tally, b) > 0);
}

const follows = (risks: readonly number[], trend: Shape): boolean =>
  withinTrend(
    risks,
    risks.map(() => 1),
    trend,
  ).every((risk, i) => Math.abs(risk - risks[i]) < 1e-9);

const riskIn = ({ bins }: Variable, intervals: readonly number[]): number[] => intervals.map((b) => -bins[b].points);

const trendOf = (variable: Variable, intervals: readonly number[]): Shape =>
  TRENDS.find((trend) => follows(riskIn(variable, intervals), trend)) ?? "none";

async function solveAll(source: Source, features: readonly Feature[]): Promise<Solved> {
  const solved = await solve(source, over(await emptyModel(source), features));
  if (solved.converged) return solved;
  const culprit = features[(solved.diverging.find((j) => j > 0) ?? 0) - 1];
  const cause = culprit
    ? `${quote(culprit.name)} tells goods from bads perfectly in some of them`
    : "the fit does not converge";
  throw new InputError(`The card cannot be refitted on these rows: ${cause}.`);
}

async function fitPoints(card: Card, source: Source, tallies: readonly Tally[], smoothing?: number): Promise<Solved> {
  const { variables } = card;
  const { slope } = oddsLine({ scale: card.scale });
  // WOE says what a bin means alone. A crossed or refined bin means something only given the others.
  const isJoint = variables.map((variable) => card.style === "refined" || variable.grid !== undefined);
  const withValues = (v: number, values: readonly number[]): Feature =>
    featureWith(variables[v], centredBins(labelsOf(variables[v]), tallies[v], values));
  const features = variables.map((variable, v) => {
    if (isJoint[v])
      return withValues(
        v,
        variable.bins.map((bin) => slope * bin.points),
      );
    const { bins, iv } = weighTally(tallies[v], woeScale(sumsOf(tallies[v]), { smoothing }));
    return featureWith(variable, {
      iv,
      bins: bins.map((bin, b) => ({ ...bin, label: variable.bins[b].label, rows: rowsAt(tallies[v], b) })),
    });
  });
  const first = await solveAll(source, features);
  if (!isJoint.includes(true)) return first;

  const adjusted = (await adjustBins(source, first, isJoint)).map((values, v) => {
    if (!isJoint[v]) return features[v];
    const intervals = intervalsOf(variables[v], tallies[v]);
    const weights = intervals.map((b) => features[v].bins[b].count);
    const kept = withinTrend(
      intervals.map((b) => values[b]),
      weights,
      trendOf(variables[v], intervals),
    );
    return withValues(
      v,
      values.map((value, b) => kept[intervals.indexOf(b)] ?? value),
    );
  });
  const solved = await solveAll(source, adjusted);
  return card.style === "refined" ? applyAsTheyAre(source, solved) : solved;
}

function warningsOf(parent: Card, card: Card, tallies: readonly Tally[], { pValueEnter }: CardSettings): string[] {
  return card.variables.flatMap((variable, v) => {
    const { name, coefficient = 0, pValue = 1 } = variable;
    if (coefficient <= 0 || pValue > pValueEnter)
      return `The coefficient of ${quote(name)} is no longer positive and significant.`;
    const intervals = intervalsOf(variable, tallies[v]);
    const trend = trendOf(parent.variables[v], intervals);
    return follows(riskIn(variable, intervals), trend)
      ? []
      : `The risk in the bins of ${quote(name)} has left its ${trend} trend.`;
  });
}

const manualChoices = ({ settings }: Card): [string, VariableChoices][] => Object.entries(settings.variables ?? {});

/** The parent's settings chose the bins, so they stay on record, less those that belonged to its rows and points. */
function lastingSettings(parent: Card, weights: WeightKind | undefined): Card["settings"] {
  const { populationBadRate: _, weight, frequency, ...kept } = parent.settings;
  const choices = manualChoices(parent).map(([name, { points: _points, ...rest }]) => [name, rest]);
  return {
    ...kept,
    ...(choices.length > 0 && { variables: Object.fromEntries(choices) }),
    ...(weights && (weights === "sampling" ? { weight } : { frequency })),
  };
}

/**
 * Keeps the variables, bins, reasons, scale and policy of a card, and fits new points on the source's rows. `recorded`
 * are further settings for the model to keep, such as the column of weights.
 */
export async function refitCard(
  parent: Card,
  source: Source,
  options: Given<typeof refitFields> = {},
  recorded: Card["settings"] = {},
): Promise<Refit> {
  const given = readOptions(refitFields, options);
  const inherited = (name: string): number | undefined =>
    typeof parent.settings[name] === "number" ? parent.settings[name] : undefined;
  const settings = readOptions(cardFields, {
    ...parent.scale,
    ...parent.policy,
    refine: parent.style === "refined",
    pValueEnter: inherited("pValueEnter"),
    smoothing: given.smoothing ?? inherited("smoothing"),
    populationBadRate: given.populationBadRate,
    variables: Object.fromEntries(parent.variables.map(({ name, reason }) => [name, { reason }])),
  });
  const cells = await source.tallies(parent.variables.map((variable) => variable.rules));
  const tallies = parent.variables.map((variable, v) => tallyBins(variable, cells[v]));
  const { good, bad } = sumsOf(tallies[0]);
  const model = atBadRate(
    await fitPoints(parent, source, tallies, settings.smoothing),
    bad / good,
    given.populationBadRate,
  );
  const { card: fitted } = await assembleCard(source, model, settings, {});

  const { weights } = await source.describe();
  const card = sealCard({
    ...fitted,
    parent: parent.id,
    settings: { ...lastingSettings(parent, weights), ...recorded, ...given },
  });
  const lost = manualChoices(parent).flatMap(([name, { points }]) =>
    points ? `The manual points of ${quote(name)} were replaced by fitted ones.` : [],
  );
  return { card, warnings: [...warningsOf(parent, card, tallies, settings), ...lost] };
}
