import { nextUp } from "@scorecard/numerics";
import {
  type Condition,
  categoryKeys,
  conditionValues,
  type Rule,
  type Value,
  type ValueType,
} from "@scorecard/runtime";

/** A value worth testing, and why. */
export interface Probe {
  readonly value: Value;
  readonly purpose: string;
  /** Whether it is the least number on its side of a cut, a limit or a code. */
  readonly isEdge?: boolean;
}

const MISSING: Probe = { value: null, purpose: "a missing value" };

/** It stands for the doubles next to 0, since some engines flush the tiniest. */
const TINY = 1e-30;

/** The next double in a direction. */
const beside = (value: number, direction: 1 | -1): number =>
  direction * (value === 0 ? TINY : nextUp(direction * value));

const besideCut = (cut: number): Probe[] => [
  { value: beside(cut, -1), purpose: `just below ${cut}` },
  { value: cut === Number.MIN_VALUE ? TINY : cut, purpose: `exactly ${cut}`, isEdge: true },
];

const besideLimit = (limit: number): Probe[] => [
  { value: limit, purpose: `exactly ${limit}` },
  { value: beside(limit, 1), purpose: `just above ${limit}`, isEdge: true },
];

/** `lows` belong to the interval above them, and `highs` to the one below. */
export function numberProbes(
  lows: readonly (number | undefined)[],
  codes: readonly number[],
  highs: readonly (number | undefined)[] = [],
): Probe[] {
  const [cuts, limits] = [lows, highs].map((edges) => edges.filter((edge) => edge !== undefined).sort((a, b) => a - b));
  const [lowest, highest] = [cuts[0] ?? 0, limits.at(-1) ?? cuts.at(-1) ?? 0];
  const beyond = (edge: number): number => Math.max(1000, 2 * Math.abs(edge)) + 0.5;
  return [
    MISSING,
    { value: lowest - beyond(lowest), purpose: "far below every cut" },
    ...cuts.flatMap(besideCut),
    ...cuts.slice(1).map((cut, i) => ({ value: cuts[i] / 2 + cut / 2, purpose: `between ${cuts[i]} and ${cut}` })),
    ...limits.flatMap(besideLimit),
    { value: highest + beyond(highest), purpose: "far above every cut" },
    ...codes.flatMap((code) => [
      { value: code, purpose: `the code ${code}`, isEdge: true },
      { value: beside(code, -1), purpose: `beside the code ${code}` },
    ]),
  ];
}

const otherCase = (text: string): string => (text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase());

/** `keys` are what the categories are compared by, and hold the other spellings of true and false. */
export function categoryProbes(
  categories: readonly string[],
  keys: readonly string[],
  markers: readonly string[] = [],
): Probe[] {
  let unseen = "unseen category";
  while (keys.includes(unseen)) unseen += "!";
  const lettered = categories.filter((category) => otherCase(category) !== category);
  const recased = lettered.filter((category, i) => i === 0 || /\P{ASCII}/u.test(category));
  const known = new Set(categories.flatMap((category) => [category, category.toLowerCase()]));
  const probes = (purpose: string, values: readonly string[]): Probe[] => values.map((value) => ({ value, purpose }));
  return [
    MISSING,
    ...probes("a space, which is a missing value", [" "]),
    ...probes("an unseen category", [unseen]),
    ...probes("a known category", categories),
    ...probes("a marker of a missing value", markers),
    ...probes(
      "a category with spaces around it",
      categories.slice(0, 1).map((category) => ` ${category} `),
    ),
    ...probes("a category in the other letter case", recased.map(otherCase)),
    ...probes(
      "another spelling of a category",
      keys.filter((key) => !known.has(key)),
    ),
    ...probes(
      "a whole number with a decimal point",
      keys
        .filter((key) => /^\d+$/.test(key))
        .slice(0, 2)
        .map((key) => `${key}.0`),
    ),
  ];
}

/** Values that reach every slot of a rule, and both sides of each of its edges. */
export function ruleProbes(rule: Rule): Probe[] {
  if (rule.type === "category")
    return categoryProbes(rule.groups.flat(), categoryKeys(rule).groups.flat(), rule.missingValues);
  const codes = rule.special.map((code) => code.value);
  const truths = rule.binary ? [0, 1].map((value) => ({ value, purpose: `${value}, which is ${value === 1}` })) : [];
  return [...numberProbes([rule.range?.low, ...rule.cuts], codes, [rule.range?.high]), ...truths];
}

export function conditionProbes(condition: Condition, type: ValueType): Probe[] {
  const listed = conditionValues(condition, type);
  if (type === "category") return categoryProbes((condition.in ?? []).map(String), listed as string[]);
  return numberProbes([condition.below, condition.atLeast], listed as number[], [condition.above]);
}
