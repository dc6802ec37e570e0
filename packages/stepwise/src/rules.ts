import { type Baseline, measuresOf, overallTest, termPValue } from "@scorecard/ols/parts";
import type { Criterion, SearchSettings } from "./options";
import type { Objection, Rule } from "./selection";
import type { Groups, Model } from "./variables";

/** The settings of a search, with its variables as columns. */
export interface Rules extends Omit<SearchSettings, "force" | "bar" | "start" | "negative" | "anySign"> {
  readonly baseline: Baseline;
  readonly names: readonly string[];
  readonly groups: Groups;
  /** The intercept and the forced variables, which no rule applies to. */
  readonly fixed: ReadonlySet<number>;
  /** Each column's expected sign: 1, −1, or 0 for either. */
  readonly signs: Int8Array;
}

/** What makes a model inadmissible, and the position of the member to remove for it. */
export interface Violation {
  readonly kind: Rule;
  readonly position: number;
}

const CRITERIA = {
  bic: { label: "BIC", enter: 0, remove: 0.01 },
  aic: { label: "AIC", enter: 0, remove: 0.01 },
  pvalue: { label: "the p-value", enter: 0, remove: 0 },
  ssr: { label: "the residual sum of squares", enter: 0.05, remove: 0.1 },
  rsquared: { label: "R²", enter: 0.05, remove: 0.05 },
  rsquared_adj: { label: "adjusted R²", enter: -0.05, remove: -0.05 },
} satisfies Record<Criterion, object>;

export function criterionLabel({ criterion, baseline }: Rules): string {
  return criterion === "ssr" && baseline.model === "logit" ? "the deviance" : CRITERIA[criterion].label;
}

/** The criterion of a model. There is none for `pvalue`, which judges a variable and not a model. */
export function criterionOf({ criterion, baseline }: Rules, loss: number, terms: number): number {
  const { aic, bic, rSquared, adjustedRSquared } = measuresOf(baseline, loss, terms);
  return { aic, bic, ssr: loss, rsquared: rSquared, rsquared_adj: adjustedRSquared, pvalue: Number.NaN }[criterion];
}

/** The criterion, negated where need be, so that lower is better. */
export function costOf(rules: Rules, loss: number, terms: number): number {
  return (rules.criterion.startsWith("rsquared") ? -1 : 1) * criterionOf(rules, loss, terms);
}

/** Whether going from `from` to a model of this loss and size passes `criterionEnter` or `criterionRemove`. */
export function passes(rules: Rules, from: Model, loss: number, terms: number): boolean {
  const gain = costOf(rules, from.loss, from.terms) - costOf(rules, loss, terms);
  const { enter, remove } = CRITERIA[rules.criterion];
  return terms > from.terms ? gain > (rules.criterionEnter ?? enter) : -gain < (rules.criterionRemove ?? remove);
}

export function isSignificant(rules: Rules, z: number, terms: number): boolean {
  // Most candidates fail on Birnbaum's floor under the normal tail, which is far quicker than the tail itself.
  const floor = (Math.sqrt(8 / Math.PI) * Math.exp((-z * z) / 2)) / (Math.abs(z) + Math.sqrt(z * z + 4));
  return floor <= rules.pValueEnter && termPValue(rules.baseline, z, terms) <= rules.pValueEnter;
}

export function hasRightSign({ constrained, signs }: Rules, column: number, value: number): boolean {
  return !(constrained && value * signs[column] < 0);
}

export function isFull({ maxVariables = Infinity, baseline }: Rules, members: number): boolean {
  return members - Number(baseline.intercept) >= maxVariables;
}

/** How far a column's z lies on its expected side. No rule applies to a fixed column, so it is never the weakest. */
export function strengthOf({ fixed, constrained, signs }: Rules, column: number, z: number): number {
  if (fixed.has(column)) return Infinity;
  return constrained && signs[column] ? signs[column] * z : Math.abs(z);
}

/** The first rule that a model breaks, if any. Ties go to the earlier entrant. */
export function violationOf(rules: Rules, { members, terms, z, vif, loss, robust }: Model): Violation | undefined {
  let weakest = -1;
  let lowest = Infinity;
  let inflated = -1;
  for (let i = 0; i < members.length; i++) {
    if (rules.fixed.has(members[i])) continue;
    const strength = strengthOf(rules, members[i], z[i]);
    if (weakest < 0 || strength < lowest) [weakest, lowest] = [i, strength];
    if (inflated < 0 || vif[i] > vif[inflated] * (1 + 1e-9)) inflated = i;
    // Two variables alone always share one factor, and then the weaker should go.
    else if (vif[i] > vif[inflated] * (1 - 1e-9) && Math.abs(z[i]) < Math.abs(z[inflated])) inflated = i;
  }
  if (weakest < 0) return undefined;
  if (rules.constrained) {
    if (lowest < 0) return { kind: "sign", position: weakest };
    if (!isSignificant(rules, lowest, terms)) return { kind: "significance", position: weakest };
    const { pValue } = overallTest(rules.baseline, loss, terms, robust?.wald());
    if (!(pValue < rules.fPValueEnter)) return { kind: "overall", position: weakest };
  }
  if (vif[inflated] > (rules.maxVif ?? Infinity) * (1 + 1e-9)) return { kind: "vif", position: inflated };
  return isFull(rules, members.length - 1) ? { kind: "cap", position: weakest } : undefined;
}

export const WRONG_SIGN: Objection = { kind: "sign", reason: "wrong sign" };
export const NOT_SIGNIFICANT: Objection = { kind: "significance", reason: "not significant" };

export function overCap({ maxVariables }: Rules): Objection {
  return { kind: "cap", reason: `over the cap of ${maxVariables} variables` };
}

/** A violation as an objection to `column`: the member that breaks the rule, or the candidate whose move would cause it. */
export function describeViolation(
  rules: Rules,
  model: Model,
  { kind, position }: Violation,
  column: number,
): Objection {
  if (kind === "cap") return overCap(rules);
  if (kind === "overall") return { kind, reason: "the model as a whole is not significant" };
  const vif = `${model.vif[position].toFixed(2)}, above ${rules.maxVif}`;
  if (model.members[position] === column) {
    return { sign: WRONG_SIGN, significance: NOT_SIGNIFICANT, vif: { kind, reason: `VIF of ${vif}` } }[kind];
  }
  const affects = rules.names[model.members[position]];
  const reason = {
    sign: `would give ${affects} the wrong sign`,
    significance: `would make ${affects} insignificant`,
    vif: `would raise the VIF of ${affects} to ${vif}`,
  }[kind];
  return { kind, reason, affects };
}
