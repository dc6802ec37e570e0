// What a card leaves to a challenger that beats it. The card is built again with every option that adds accuracy, and
// each variable of that card is added to the plain one on test rows.
import { stratifiedSplit } from "@scorecard/ensemble";
import { sizeOf } from "@scorecard/ensemble/parts";
import type { CardSettings } from "@scorecard/fit";
import { aucDifference } from "@scorecard/metrics";
import { type Context, meanOf, normalTail, sum } from "@scorecard/numerics";
import { fitLogit } from "@scorecard/ols";
import { type Card, oddsLine, type Variable } from "@scorecard/runtime";
import { type Sample, takeSample } from "@scorecard/table";
import { cardOf } from "./card-learner";
import { scoreRows } from "./score-card";

const FULLEST = { refine: true, interactions: 8, ratios: 4 } as const;
/** At most this many rows of a fold are learnt from and tested on. No fold is added once so many rows were tested. */
const [MOST_TRAINING, MOST_TEST, ENOUGH_TESTED] = [25_000, 15_000, 6000];
const MIN_GAIN = 0.0005;

/** A variable that an option would add to the card, or give other points. */
export interface Addition {
  readonly name: string;
  /** The raw or derived columns that it reads. */
  readonly columns: readonly string[];
  readonly option: keyof typeof FULLEST;
  /** Whether the card lacks it. If not, the option gives it other bins and points. */
  readonly isNew: boolean;
  /** The AUC that it adds to the card by itself. Such gains overlap, so they do not add up. */
  readonly aucGain: number;
}

export interface Headroom {
  /** The options that were tried together, of those that the card did not have. */
  readonly options: Partial<typeof FULLEST>;
  /** The AUC that they add together, which for a share is the generalised one, and on how many test rows. */
  readonly aucGain: number;
  readonly rows: number;
  readonly additions: readonly Addition[];
}

interface Trial extends Addition {
  /** Wald's z for its coefficient beside the card's log-odds. */
  readonly z: number;
}

function atMost(data: Sample, rows: number, seed: number): Sample {
  const share = rows / data.rows;
  return share < 1 ? takeSample(data, stratifiedSplit(data.bad, { share, seed }).test) : data;
}

/** Each row's log-odds of bad, and each variable's part of them about its mean. */
function logOddsOf(card: Card, test: Sample): { whole: Float64Array; parts: Map<string, Float64Array> } {
  const { intercept, slope } = oddsLine(card);
  const whole = new Float64Array(test.rows);
  const parts = new Map(card.variables.map(({ name }) => [name, new Float64Array(test.rows)]));
  scoreRows(card, test, { explain: true }, ({ score, segment, explanation = [] }, row) => {
    const variables =
      segment === undefined ? card.variables : card.variables.filter((each) => each.segment === segment);
    whole[row] = intercept + slope * (score as number);
    for (const [v, { variable, points }] of explanation.entries())
      (parts.get(variable) as Float64Array)[row] = slope * (points - variables[v].meanPoints);
  });
  return { whole, parts };
}

function optionOf({ rules }: Variable, { derived = [] }: Card): Addition["option"] {
  if (rules.length > 1) return "interactions";
  return derived.some(({ name }) => name === rules[0].column) ? "ratios" : "refine";
}

/** Tests the fullest card against the plain one, whole and variable by variable. */
function trialsOn(test: Sample, plain: Card, fullest: Card): { aucGain: number; trials: Trial[] } {
  const [before, after] = [plain, fullest].map((card) => logOddsOf(card, test));
  const weighted = test.weights && {
    [test.weights.kind === "frequency" ? "frequencies" : "weights"]: test.weights.values,
  };
  const options = { ...weighted, outcome: test.shares ? "share" : "binary" } as const;
  const trials = [...after.parts].flatMap(([name, part]): Trial | [] => {
    const old = before.parts.get(name);
    const change = old ? part.map((value, row) => value - old[row]) : part;
    const [, ofCard, ofChange] = fitLogit(
      { card: before.whole, change },
      test.shares?.values ?? test.bad,
      options,
    ).terms;
    if (!ofChange) return [];
    const joined = change.map(
      (value, row) => ofCard.estimate * before.whole[row] + Math.max(0, ofChange.estimate) * value,
    );
    const variable = fullest.variables.find((each) => each.name === name) as Variable;
    return {
      name,
      columns: variable.rules.map(({ column }) => column),
      option: optionOf(variable, fullest),
      isNew: !old,
      aucGain: aucDifference(joined, before.whole, test).value,
      z: ofChange.estimate / ofChange.stdError || 0,
    };
  });
  return { aucGain: aucDifference(after.whole, before.whole, test).value, trials };
}

/** Joins each variable's trials by Stouffer's method. It must matter, and pass a one-sided test at 5% shared among all. */
function additionsOf(trials: readonly Trial[]): Addition[] {
  const keyOf = ({ columns }: Trial): string => JSON.stringify(columns.toSorted());
  const keys = [...new Set(trials.map(keyOf))];
  return keys
    .flatMap((key) => {
      const own = trials.filter((trial) => keyOf(trial) === key);
      const [z, aucGain] = [
        sum(own.map((trial) => trial.z)) / Math.sqrt(own.length),
        meanOf(own.map((trial) => trial.aucGain)),
      ];
      const { z: _, ...addition } = own[0];
      const isNew = 2 * own.filter((trial) => trial.isNew).length >= own.length;
      return aucGain >= MIN_GAIN && normalTail(z) < 0.05 / keys.length ? { ...addition, isNew, aucGain } : [];
    })
    .sort((a, b) => b.aucGain - a.aucGain);
}

/** What the options that a card lacks would add to it, or nothing if it has them all. */
export async function headroomOf(
  folds: readonly (() => readonly [Sample, Sample])[],
  settings: CardSettings,
  context: Context,
): Promise<Headroom | undefined> {
  const options = Object.fromEntries(Object.entries(FULLEST).filter(([key]) => !settings[key as Addition["option"]]));
  if (Object.keys(options).length === 0) return undefined;
  const results: ReturnType<typeof trialsOn>[] = [];
  let rows = 0;
  for (const fold of folds.toReversed()) {
    if (rows >= ENOUGH_TESTED) break;
    const [train, test] = fold().map((part, i) => atMost(part, [MOST_TRAINING, MOST_TEST][i], settings.seed));
    const plain = await cardOf(train, settings, context);
    const fullest = await cardOf(train, { ...settings, ...options }, context);
    if (!plain || !fullest) continue;
    results.push(trialsOn(test, plain, fullest));
    rows += sizeOf(test);
  }
  if (results.length === 0) return undefined;
  const trials = results.flatMap((result) => result.trials).filter(({ option }) => option in options);
  return { options, aucGain: meanOf(results.map(({ aucGain }) => aucGain)), rows, additions: additionsOf(trials) };
}
