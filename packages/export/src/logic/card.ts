import {
  appliedRules,
  BAND_REFERRAL,
  type Card,
  type Condition,
  cardInputs,
  flagText,
  hasOdds,
  type Input,
  oddsLine,
  type PolicyRule,
  policyResults,
  safetySign,
  segmentFlagText,
  type ValueType,
  type Variable,
  withGuardedFormulas,
} from "@scorecard/runtime";
import {
  type Branch,
  comparedValue,
  conditionOf,
  type Field,
  isPresent,
  joined,
  type Language,
  readColumns,
  slotOf,
} from "@scorecard/sql/parts";
import { type Binned, ifApplies, type RankedReasons, rankedReasons } from "./reasons";
import { segmentNumber } from "./segments";

/** What a card gives for a row, as code. Whatever does not apply to the row is a missing value. */
export interface Results extends RankedReasons {
  /** The score, the probability, the segment and the results of the policy. */
  readonly values: readonly Field[];
  /** One for each variable that can be flagged: `flagPrefix` and its flag, or empty text. */
  readonly flags: readonly string[];
}

export interface LogicOptions {
  readonly reasons: number;
  readonly flagPrefix?: string;
  /** The sum of the points, for a language with its own way to add them. */
  total?(variables: readonly Binned[], segment?: string): string;
}

function binOf(language: Language, { rules, grid }: Variable, compared: readonly string[]): string {
  const { apply, define, integer, pick } = language;
  const slots = rules.map((rule, r) => slotOf(language, rule, compared[r]));
  if (!grid) return define("bin", "integer", slots[0]);
  const [row, column] = slots.map((slot) => define("slot", "integer", slot));
  const place = apply("+", apply("*", row, integer(grid[0].length)), column);
  return define("bin", "integer", pick(place, grid.flat().map(integer)));
}

function scoreOf(
  language: Language,
  card: Card,
  variables: readonly Binned[],
  { total }: Pick<LogicOptions, "total">,
  segment?: string,
): string {
  const { apply, define, double, pick } = language;
  const { basePoints = 0, scale } = card;
  const isWhole = [basePoints, ...card.variables.flatMap(({ bins }) => bins.map((bin) => bin.points))].every(
    Number.isInteger,
  );
  const points = isWhole ? language.integer : double;
  const terms = variables.map(({ variable, bin, applies }) =>
    ifApplies(
      language,
      { applies },
      pick(
        bin,
        variable.bins.map((each) => points(each.points)),
      ),
      points(0),
    ),
  );
  if (basePoints) terms.unshift(points(basePoints));
  // The order of the terms is the runtime's, since a sum of doubles depends on it.
  const sum =
    total?.(variables, segment) ?? define("points", "double", terms.length > 1 ? apply("+", ...terms) : terms[0]);
  if (isWhole) return sum;
  const unit = double(10 ** scale.decimals);
  return define("score", "double", apply("/", apply("floor", apply("+", apply("*", sum, unit), double(0.5))), unit));
}

/** The whole of scoring, from raw cells to reasons. It repeats the runtime's `createScorer` in any language. */
export function cardLogic(language: Language, stored: Card, options: LogicOptions): Results {
  const card = withGuardedFormulas(stored);
  const { apply, choose, define, double, pick, text } = language;
  const { grades = [], cutoff, referFrom } = card.policy ?? {};
  const columns = cardInputs({ ...card, derived: undefined });
  const columnValue = readColumns(language, card, columns);
  function holds(condition: Condition): string {
    const { name, type, missingValues = [] } = columns.find((each) => each.name === condition.column) as Input;
    const listed = [...(condition.in ?? []), ...(condition.missing ? missingValues : [])];
    return conditionOf(language, { ...condition, in: listed }, type as ValueType, columnValue(name));
  }

  const binned = (variable: Variable): Binned => {
    const compared = variable.rules.map((rule) => comparedValue(language, rule, columnValue(rule.column)));
    const isMissing = (): string =>
      joined(
        language,
        "or",
        variable.rules.map(({ column }) => holds({ column, missing: true })),
      );
    return { variable, compared, isMissing, bin: binOf(language, variable, compared) };
  };
  const [unsegmented, segmentColumns] = [card.variables.map(binned), (card.segmentColumns ?? []).map(binned)];
  const names = card.segments?.map(({ name }) => name);
  const scores = names?.map((name) =>
    scoreOf(
      language,
      card,
      unsegmented.filter(({ variable }) => variable.segment === name),
      {},
    ),
  );
  const segment = scores && segmentNumber(language, card, segmentColumns, scores);
  const variables = unsegmented.map((each): Binned => {
    const own = names?.indexOf(each.variable.segment as string) as number;
    return segment ? { ...each, applies: apply("=", segment, language.integer(own)) } : each;
  });
  const score = scoreOf(language, card, variables, options, segment);
  const ruled = (name: string, decision: PolicyRule["decision"]): string | undefined => {
    const rules = appliedRules(card).filter((rule) => rule.decision === decision);
    const branches = rules.map(({ reason, when }): Branch => [joined(language, "and", when.map(holds)), text(reason)]);
    return rules.length > 0 ? define(name, "string", choose(branches)) : undefined;
  };
  const [denial, referral] = [ruled("denial", "decline"), ruled("referral", "refer")];
  const unless = (reasons: readonly (string | undefined)[], result: string, otherwise?: string): string => {
    const tests = reasons.flatMap((reason) => (reason ? apply("isMissing", reason) : []));
    return tests.length > 0 ? choose([[joined(language, "and", tests), result]], otherwise) : result;
  };
  const ifScored = (result: string, otherwise?: string): string => unless([denial, referral], result, otherwise);
  const given = (reason: string | undefined, result: string): Branch[] =>
    reason ? [[isPresent(language, reason), result]] : [];
  const reaches = (bound: number): string => apply(safetySign(card.scale) > 0 ? ">=" : "<=", score, double(bound));
  const isDeclined = cutoff === undefined ? undefined : apply("not", reaches(referFrom ?? cutoff));
  const most = Math.max(options.reasons, isDeclined ? 1 : 0);
  const { reasons, reasonCodes } = rankedReasons(language, variables, {
    most,
    scale: card.scale,
    isDeclined,
    ifScored,
  });

  const policy = {
    grade() {
      const floors = grades.slice(0, -1).map(({ from, name }): Branch => [reaches(from as number), text(name)]);
      return ifScored(choose(floors, text(grades[floors.length].name)));
    },
    decision() {
      const byRule = [...given(denial, text("decline")), ...given(referral, text("refer"))];
      if (cutoff === undefined) return choose(byRule);
      const band: Branch[] = referFrom === undefined ? [] : [[reaches(referFrom), text("refer")]];
      return choose([...byRule, [reaches(cutoff), text("accept")], ...band], text("decline"));
    },
    referral() {
      if (referFrom === undefined) return unless([denial], referral as string);
      const isInBand = apply("and", reaches(referFrom), apply("not", reaches(cutoff as number)));
      return unless([denial], choose([...given(referral, referral as string), [isInBand, text(BAND_REFERRAL)]]));
    },
    denial: () =>
      isDeclined ? choose([...given(denial, denial as string), [isDeclined, reasons[0]]]) : (denial as string),
  };
  const { intercept, slope } = oddsLine(card);
  const goodOdds = apply("exp", apply("+", double(-intercept), apply("*", double(-slope), score)));
  const probability = apply("/", double(1), apply("+", double(1), goodOdds));
  return {
    values: [
      { name: "score", type: "double", expression: ifScored(score) },
      {
        name: "probability",
        type: "double",
        // A branch that is never taken gives a missing value that still has the type of a number.
        expression: hasOdds(card) ? ifScored(probability) : choose([[apply("<", score, score), probability]]),
      },
      ...(names && segment
        ? [{ name: "segment", type: "string", expression: pick(segment, names.map(text)) } as const]
        : []),
      ...policyResults(card.policy).map((name): Field => ({ name, type: "string", expression: policy[name]() })),
    ],
    flags: [...segmentColumns, ...variables].flatMap(({ variable, bin, applies }, v) => {
      const textOf = v < segmentColumns.length ? segmentFlagText : flagText;
      const flags = variable.bins.map((each) => each.flag && text((options.flagPrefix ?? "") + textOf(variable, each)));
      if (!flags.some(Boolean)) return [];
      return ifScored(ifApplies(language, { applies }, pick(bin, flags, text("")), text("")), text(""));
    }),
    reasons: reasons.slice(0, options.reasons),
    ...(reasonCodes && options.reasons > 0 && { reasonCodes }),
  };
}
