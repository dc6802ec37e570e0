// Guards give a variable's riskiest points to what development never saw: new categories, and numbers far out of range.

import type { Bin, Card, Variable } from "./card";
import { GUARD_LABELS, slotLabels } from "./label";
import { type Rule, slotCount } from "./rule";
import { type Direction, reaches } from "./scale";

/** What development saw of a column, beyond what its bins say. */
export interface Support {
  /** The limits of a plausible number. */
  readonly low?: number;
  readonly high?: number;
  /** Whether its only numbers were 0 and 1. */
  readonly binary?: boolean;
  /** Categories that it saw and no group lists. They keep the points that `other` had. */
  readonly rare?: readonly string[];
}

/** The support that a rule records. */
export function supportOf(rule: Rule): Support {
  if (rule.type === "number") return { low: rule.range?.low, high: rule.range?.high };
  return { rare: rule.groups[rule.rare ?? -1] };
}

/** A rule with one more slot, at the end, if its support needs one. */
function guardRule(rule: Rule, { low, high, binary, rare = [] }: Support): Rule {
  const slot = slotCount(rule);
  if (rule.type === "number")
    return rule.range || (low ?? high) === undefined
      ? rule
      : { ...rule, ...(binary && { binary }), range: { low, high, slot } };
  const isShared = rule.other < rule.groups.length || rule.other === rule.missing;
  if (isShared) return { ...rule, other: slot };
  if (rare.length === 0) return rule;
  const groups = Array.from({ length: rule.other }, (_, group) => rule.groups[group] ?? []);
  return { ...rule, groups: [...groups, rare], rare: rule.other, other: slot };
}

/** A variable with guards for the supports of its rules. Bins keep their places, and new ones follow, empty. */
export function withGuards(variable: Variable, supports: readonly Support[], direction: Direction = {}): Variable {
  const { rules: before, grid: cells } = variable;
  const rules = before.map((rule, i) => guardRule(rule, supports[i]));
  const { woe, points } = variable.bins.reduce((worst, bin) =>
    reaches(direction, bin.points, worst.points) ? worst : bin,
  );
  const grown = (type: Rule["type"]): boolean => rules.some((rule, i) => rule !== before[i] && rule.type === type);
  const bins = variable.bins.map((bin, b): Bin => {
    if (bin.flag !== "other") return bin;
    if (!grown("category")) return { ...bin, woe, points };
    return { ...bin, label: cells ? GUARD_LABELS.rare : slotLabels(rules[0])[b] };
  });
  const added = (label: string, flag: Bin["flag"]): number =>
    bins.push({ label, count: 0, bad: 0, woe, points, flag }) - 1;
  const other = grown("category") ? added(GUARD_LABELS.other, "other") : undefined;
  const outside = grown("number") ? added(GUARD_LABELS.range, "out of range") : undefined;
  if (!cells) return { ...variable, rules, bins };
  const binOf = (...slots: number[]): number => {
    if (rules.some((rule, i) => rule.type === "number" && slots[i] >= slotCount(before[i]))) return outside as number;
    const isNew = rules.some((rule, i) => rule.type === "category" && slots[i] === rule.other);
    return (isNew ? other : undefined) ?? cells[slots[0]][slots[1]];
  };
  const [rows, columns] = rules.map((rule) => Array.from({ length: slotCount(rule) }, (_, slot) => slot));
  return { ...variable, rules, bins, grid: rows.map((row) => columns.map((column) => binOf(row, column))) };
}

function unguardRule(rule: Rule): Rule {
  if (rule.type === "number") {
    const { range, ...bare } = rule;
    return range?.slot === slotCount(bare) ? bare : rule;
  }
  const { rare, exact: _, oneForm: __, ...bare } = rule;
  return rare === undefined ? bare : { ...bare, groups: rule.groups.slice(0, rare), other: rare };
}

/** A variable as it is fitted: without the bins that guards added, and matching categories in any spelling. */
export function withoutGuards(variable: Variable): Variable {
  const rules = variable.rules.map(unguardRule);
  const shrunk = rules.filter((rule, i) => slotCount(rule) < slotCount(variable.rules[i]));
  const kept = variable.bins.slice(0, variable.bins.length - new Set(shrunk.map((rule) => rule.type)).size);
  const rare = kept.findIndex((bin) => bin.label === GUARD_LABELS.rare);
  const grid = variable.grid
    ?.slice(0, slotCount(rules[0]))
    .map((row) => row.slice(0, slotCount(rules[1])).map((bin) => (bin < kept.length ? bin : rare)));
  const bins = kept.map((bin, b) => (b === rare ? { ...bin, label: GUARD_LABELS.other } : bin));
  return { ...variable, rules, grid, bins };
}

/** A card as it scores: each variable reads the formula that stands for its column, if one does. */
export function withGuardedFormulas(card: Card): Card {
  const standIns = new Map(card.derived?.flatMap(({ name, standsFor }) => (standsFor ? [[standsFor, name]] : [])));
  if (standIns.size === 0) return card;
  const variables = card.variables.map((variable) => ({
    ...variable,
    rules: variable.rules.map((rule) => ({ ...rule, column: standIns.get(rule.column) ?? rule.column })),
  }));
  return { ...card, variables };
}

/** A cell of a sheet holds little more than this. */
const LONGEST_LABEL = 32_000;

/** A bin's label with all that is needed to apply it by hand: the limits of a range, or the rare categories. */
export function fullLabel({ rules, bins }: Variable, bin: number): string {
  const { label } = bins[bin];
  const parts = rules.flatMap((rule) => {
    const { low, high, rare = [] } = supportOf(rule);
    const limits = [low === undefined ? [] : `below ${low}`, high === undefined ? [] : `above ${high}`].flat();
    const own = label === GUARD_LABELS.range ? limits : label === GUARD_LABELS.rare ? rare : [];
    return own.map((part) => (rules.length > 1 ? `${rule.column} ${part}` : part));
  });
  const full = parts.length > 0 ? `${label} ${parts.join(" | ")}` : label;
  return parts.length > 0 && full.length > LONGEST_LABEL
    ? `${label} ${parts.length} categories, listed in the model`
    : full;
}
