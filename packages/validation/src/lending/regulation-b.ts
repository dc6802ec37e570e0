// Regulation B, 12 CFR 1002.6(b)(2)(ii): a card may use age, if that of an elderly applicant is given no negative value.
import { type AgeBand, type AgeColumn, ageColumns, ELDERLY } from "@scorecard/fit";
import { createRandom, range } from "@scorecard/numerics";
import {
  type Card,
  cardInputs,
  createScorer,
  flagText,
  formulasFor,
  quote,
  roundPoints,
  safetySign,
  segmentFlagText,
  type Value,
} from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { rowsAt } from "@scorecard/woe/parts";
import { type Check, checkResult } from "../checks/check";
import { withLimits } from "../checks/checks";
import type { Limits } from "../checks/options";
import { verdictOf } from "../checks/verdict";

const APPLICANTS = 1000;
const YEARS = range(83, 18).map(
  (value): AgeBand => ({ value, hasYoung: value < ELDERLY, hasElderly: value >= ELDERLY }),
);

/** How a card treats applicants of 62 and over. */
export interface AgeFinding {
  readonly column: string;
  /** The most points by which such an applicant trails a younger one who is alike in all else. 0 meets the rule. */
  readonly shortfall: number;
  readonly finding: string;
}

/** The values that each column has, a missing one included. */
async function valuesOf(source: Source, columns: readonly string[]): Promise<Value[][]> {
  const counts = await source.counts(columns.map((column) => ({ column, plan: {} })));
  return counts.map((each) => [
    null,
    ...(each.type === "number" ? each.low : each.levels.filter((_, level) => rowsAt(each.tally, level) > 0)),
  ]);
}

/** The flags of the bins that hold values outside the range of development. */
const rangeFlags = (variables: Card["variables"], textOf: typeof flagText) =>
  variables.flatMap((variable) =>
    variable.bins.filter(({ flag }) => flag === "out of range").map((bin) => textOf(variable, bin)),
  );

/** Scores made-up applicants at every age, so that crossed variables, formulas and segments are all tested. */
async function findingOn(card: Card, source: Source, { name: column, bands = YEARS }: AgeColumn): Promise<AgeFinding> {
  const derived = card.derived?.filter(({ name }) => name !== column);
  const { inputs, scoreValues } = createScorer({ ...card, derived, policy: undefined });
  const names = inputs.map(({ name }) => name);
  const [at, values, { below }] = [names.indexOf(column), await valuesOf(source, names), createRandom(1)];
  const codes = card.variables.flatMap(({ rules }) =>
    rules.flatMap((rule) =>
      rule.column === column && rule.type === "number" ? rule.special.map(({ value }) => value) : [],
    ),
  );
  const outOfRange = new Set([
    ...rangeFlags(card.variables, flagText),
    ...rangeFlags(card.segmentColumns ?? [], segmentFlagText),
  ]);
  const ages = bands.filter(({ value }) => !codes.includes(value as number));
  let worst: { shortfall: number; old?: Value; young?: Value } = { shortfall: 0 };
  for (let applicant = 0; applicant < APPLICANTS && at >= 0; applicant++) {
    const row = values.map((own) => own[below(own.length)]);
    let best: { safety: number; value?: Value } = { safety: -Infinity };
    let least: typeof best = { safety: Infinity };
    for (const { value, hasYoung, hasElderly } of ages) {
      row[at] = value;
      const { score, flags } = scoreValues(row);
      if (flags.some((flag) => outOfRange.has(flag))) continue;
      const safety = safetySign(card.scale) * (score as number);
      if (hasYoung && safety > best.safety) best = { safety, value };
      if (hasElderly && safety < least.safety) least = { safety, value };
    }
    const shortfall = roundPoints(Math.max(0, best.safety - least.safety), card.scale);
    if (shortfall > worst.shortfall) worst = { shortfall, old: least.value, young: best.value };
  }
  const { shortfall, old, young } = worst;
  const finding =
    shortfall > 0
      ? `by ${quote(column)}, an applicant of ${old} can score ${shortfall} points worse than a like one of ${young}`
      : `by ${quote(column)}, no applicant of ${ELDERLY} or over scores worse than a like younger one`;
  return { column, shortfall, finding };
}

/** A finding for each column of ages that a card reads, itself or through a formula. */
export async function ageFindings(card: Card, source: Source): Promise<AgeFinding[]> {
  if (card.settings.elderly === "ignore") return [];
  const bare = { ...card, policy: undefined };
  const read = cardInputs({ ...bare, derived: undefined }).map(({ name }) => name);
  const names = [...formulasFor(read, card.derived), ...cardInputs(bare)].map(({ name }) => name);
  const found = [];
  for (const column of await ageColumns(source, names, card.settings))
    found.push(await findingOn(card, source, column));
  return found;
}

export function ageChecks(found: readonly AgeFinding[], limits: Limits): Check[] {
  const results = found.map(({ shortfall: value, finding }) => {
    const verdict = verdictOf(limits, "ageShortfall", value);
    return checkResult("regulationB", "Regulation B", { value, verdict, finding }, "ageShortfall");
  });
  return withLimits(results, limits);
}
