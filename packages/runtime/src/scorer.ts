import type { Bin, Card, Variable } from "./card";
import type { CellFormat, ValueType } from "./cell";
import { type Condition, conditionTest } from "./condition";
import { withGuardedFormulas } from "./guards";
import { cardInputs, type Input } from "./inputs";
import { binLookup, columnBinLookup } from "./lookup";
import { BAND_REFERRAL, gradeOf, type PolicyRule, policyRules } from "./policy";
import { type Reasons, reasonRanker } from "./reasons";
import { type Columns, rowScorer, type ValueScorer } from "./row-scorer";
import type { Value } from "./rule";
import { appliedRules } from "./rule-ranges";
import { hasOdds, oddsLine, probabilityAt, reaches, roundPoints } from "./scale";
import { possibleSegments, segmentCards, segmentCellLookup } from "./segments";

export interface ScoreOptions extends CellFormat {
  /** The most reason codes to give. */
  readonly reasons?: number;
  /** Whether to give each variable's bin and points. */
  readonly explain?: boolean;
}

export interface Scored extends Reasons {
  /** The sum of the points, or `null` for a row that a policy rule decides. */
  score: number | null;
  /** The probability of bad, or `null` for a row that a policy rule decides or a card whose odds are unknown. */
  probability: number | null;
  /** On a segmented card, the segment whose variables score the row. */
  segment?: string;
  /** A flag such as `home: unseen` for each flagged bin, in the card's order. */
  flags: string[];
  /** Present when the card has a master scale and the row was scored. */
  grade?: string;
  /** That of the first policy rule that holds. Otherwise present when the card has a cut-off. */
  decision?: "accept" | "decline" | "refer";
  /** Why the row was referred: the reason of a policy rule, or that its score is in the referral band. */
  referral?: string;
  /** Why the row was declined: the rule's reason, or the score's first. */
  denial?: string;
  explanation?: { variable: string; bin: string; points: number }[];
}

export interface Scorer {
  /** The raw columns that it reads. */
  readonly inputs: readonly Input[];
  /** Scores a plain object. `null` is a missing value; a property that is absent is an `InputError`. */
  score(row: Readonly<Record<string, unknown>>): Scored;
  /** Scores values that are already read, in the order of `inputs`. */
  scoreValues(values: ArrayLike<Value>): Scored;
  /** The same for a column of values for each input. A scorer has it if that is much faster than row by row. */
  scoreColumns?(columns: readonly ArrayLike<Value>[]): Scored[];
  /** Computes formulas and looks up bins for whole columns, and then scores a row of those. */
  overColumns(columns: readonly ArrayLike<Value>[]): (row: number) => Scored;
}

/** The flag of a row that falls in `bin`, if it has one. */
export function flagText(variable: Variable, bin: Bin): string | undefined {
  return bin.flag && `${variable.name}: ${bin.flag}`;
}

/** The flag of a row whose value in one of the `segmentColumns` leaves its segment in doubt. */
export const segmentFlagText = (column: Variable, bin: Bin): string | undefined =>
  bin.flag && `segment by ${flagText(column, bin)}`;

/** A condition as a test of a row. It takes the column's own markers of a missing value for missing. */
function rowTest(condition: Condition, inputs: readonly Input[]): (values: ArrayLike<Value>) => boolean {
  const at = inputs.findIndex((input) => input.name === condition.column);
  const { type, missingValues = [] } = inputs[at];
  const listed = [...(condition.in ?? []), ...(condition.missing ? missingValues : [])];
  const holds = conditionTest({ ...condition, in: listed }, type as ValueType);
  return (values) => holds(values[at]);
}

/** Finds the first policy rule that holds for a row. */
function ruleFinder(card: Card, inputs: readonly Input[]): (values: ArrayLike<Value>) => PolicyRule | undefined {
  const rules = appliedRules(card).map((rule) => ({
    ...rule,
    tests: rule.when.map((condition) => rowTest(condition, inputs)),
  }));
  if (rules.length === 0) return () => undefined;
  return (values) => rules.find(({ tests }) => tests.every((holds) => holds(values)));
}

function ruledOut({ decision, reason }: PolicyRule): Scored {
  const why = decision === "refer" ? { referral: reason } : { denial: reason };
  return { score: null, probability: null, flags: [], decision, ...why };
}

function addPoints(sums: Float64Array, points: Float64Array, bins: Int32Array): void {
  for (let row = 0; row < sums.length; row++) sums[row] += points[bins[row]];
}

/** Scores a single card's rows from their values of `inputs`. */
function singleScorer(card: Card, inputs: readonly Input[], options: ScoreOptions): ValueScorer {
  const { variables, scale, basePoints = 0 } = card;
  const { grades, cutoff, referFrom } = card.policy ?? {};
  const { reasons = 0, explain = false } = options;
  const positions = new Map(inputs.map((input, i) => [input.name, i]));
  const places = variables.map(({ rules }) => rules.map((rule) => positions.get(rule.column) as number));
  const lookups = variables.map((variable, v) => binLookup(variable, places[v]));
  const points = variables.map((variable) => Float64Array.from(variable.bins, (bin) => bin.points));
  const flagTexts = variables.map((variable) => variable.bins.map((bin) => flagText(variable, bin)));
  const line = hasOdds(card) ? oddsLine(card) : undefined;
  const findRule = ruleFinder(card, inputs);
  const missingTests = variables.map(({ rules }) => {
    const tests = rules.map(({ column }) => rowTest({ column, missing: true }, inputs));
    return (values: ArrayLike<Value>): boolean => tests.some((holds) => holds(values));
  });
  const addReasons = reasonRanker(card, reasons, missingTests);
  const addFirstReason = cutoff !== undefined ? reasonRanker(card, 1, missingTests) : undefined;
  const bins = new Int32Array(variables.length);

  function decide(sum: number, flags: string[]): Scored {
    const score = roundPoints(sum, scale);
    const scored: Scored = { score, probability: line ? probabilityAt(line, score) : null, flags };
    if (grades) scored.grade = gradeOf(grades, score, scale);
    if (cutoff !== undefined) scored.decision = reaches(scale, score, cutoff) ? "accept" : "decline";
    if (referFrom !== undefined && scored.decision === "decline" && reaches(scale, score, referFrom)) {
      scored.decision = "refer";
      scored.referral = BAND_REFERRAL;
    }
    return scored;
  }

  function scoreValues(values: ArrayLike<Value>): Scored {
    const rule = findRule(values);
    if (rule) return ruledOut(rule);
    const flags: string[] = [];
    let sum = basePoints;
    for (let v = 0; v < bins.length; v++) {
      const bin = lookups[v](values);
      bins[v] = bin;
      sum += points[v][bin];
      const flag = flagTexts[v][bin];
      if (flag !== undefined) flags.push(flag);
    }
    const scored = decide(sum, flags);
    if (addFirstReason && scored.decision === "decline") {
      const first: Reasons = {};
      addFirstReason(bins, values, true, first);
      scored.denial = first.reasons?.[0];
    }
    if (reasons > 0) addReasons(bins, values, scored.decision === "decline", scored);
    if (explain) {
      scored.explanation = variables.map(({ name, bins: table }, v) => {
        return { variable: name, bin: table[bins[v]].label, points: table[bins[v]].points };
      });
    }
    return scored;
  }

  // Rules, reasons and explanations need more of a row than its sum.
  if (reasons > 0 || explain || policyRules(card.policy).length > 0) return scoreValues;
  let finders: ReturnType<typeof columnBinLookup>[] | undefined;
  // A flagged bin makes its row's sum NaN, which leaves that row to `scoreValues`.
  const unflagged = points.map((each, v) => each.map((value, bin) => (flagTexts[v][bin] ? Number.NaN : value)));
  function sumColumns(columns: Columns): (row: number) => Scored | undefined {
    finders ??= variables.map((variable, v) => columnBinLookup(variable, places[v]));
    const rows = columns[0]?.length ?? 0;
    const [sums, found] = [new Float64Array(rows).fill(basePoints), new Int32Array(rows)];
    for (const [v, table] of unflagged.entries()) {
      finders[v](columns, found);
      addPoints(sums, table, found);
    }
    return (row) => {
      const scored = Number.isFinite(sums[row]) ? decide(sums[row], []) : undefined;
      // A decline needs its reason.
      return scored?.decision === "decline" ? undefined : scored;
    };
  }
  return Object.assign(scoreValues, { sumColumns });
}

/** Scores each row by the card of its segment: of those that it may be in, the first that gives the riskiest score. */
function segmentedScorer(card: Card, inputs: readonly Input[], options: ScoreOptions): ValueScorer {
  const { segments = [], segmentColumns = [] } = card;
  const position = (column: string): number => inputs.findIndex(({ name }) => name === column);
  const [possible, cellOf] = [possibleSegments(card), segmentCellLookup(card, position)];
  const flags = segmentColumns.reduce<string[][]>(
    (sofar, column) =>
      sofar.flatMap((before) => column.bins.map((bin) => before.concat(segmentFlagText(column, bin) ?? []))),
    [[]],
  );
  const cards = segmentCards(card);
  const scorers = cards.map((each) => singleScorer(each, inputs, options));
  const bare = cards.map((each) => singleScorer({ ...each, policy: undefined }, inputs, {}));
  return (values) => {
    const cell = cellOf(values);
    const s = possible[cell].reduce((riskiest, next) =>
      reaches(card.scale, bare[next](values).score as number, bare[riskiest](values).score as number) ? riskiest : next,
    );
    const scored = scorers[s](values);
    scored.segment = segments[s].name;
    if (scored.score !== null && flags[cell].length > 0) scored.flags.unshift(...flags[cell]);
    return scored;
  };
}

/** Prepares a card for scoring. Make one scorer and use it for every row. */
export function createScorer(given: Card, options: ScoreOptions = {}): Scorer {
  const card = withGuardedFormulas(given);
  const inputs = cardInputs({ ...card, derived: undefined });
  return rowScorer(card, inputs, (card.segments ? segmentedScorer : singleScorer)(card, inputs, options), options);
}
