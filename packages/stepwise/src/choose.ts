import type { Work } from "@scorecard/numerics";
import {
  costOf,
  criterionLabel,
  describeViolation,
  hasRightSign,
  isFull,
  isSignificant,
  NOT_SIGNIFICANT,
  overCap,
  passes,
  type Rules,
  violationOf,
  WRONG_SIGN,
} from "./rules";
import type { Objection } from "./selection";
import type { Candidate, Model, VariableSpace } from "./variables";

/** Where a search stands. */
export interface SearchState {
  readonly space: VariableSpace;
  readonly rules: Rules;
  readonly model: Model;
}

export interface Choice {
  readonly column: number;
  readonly model: Model;
  /** The candidates that looked better, and why each was refused. */
  readonly refused: Refused[];
}

export interface Refused {
  readonly column: number;
  readonly objection: Objection;
}

/** Models this close, relative to the loss or z, differ by rounding alone. */
const TIE = 1e-12;

const tooLittleGain = (rules: Rules): Objection => ({
  kind: "criterion",
  reason: `does not improve ${criterionLabel(rules)} enough`,
});

/** The z of `column`, and its design effect, in the larger of two neighbouring models. */
export function evidenceFor(column: number, one: Model, other: Model): { z: number; terms: number; effect: number } {
  const { members, terms, z, robust } = one.members.length > other.members.length ? one : other;
  const i = members.indexOf(column);
  return { z: z[i], terms, effect: robust?.designEffects[i] ?? 1 };
}

const isInformationCriterion = ({ criterion }: Rules): boolean => criterion === "aic" || criterion === "bic";

/** Why a candidate need not be fitted, if its bounds settle that. */
export function ruledOut(
  { space, rules, model }: SearchState,
  { column, leastLoss, mostZ, sign, terms }: Candidate,
): Objection | undefined {
  const adding = !model.members.includes(column);
  if (adding && terms >= rules.baseline.rows) return { kind: "rows", reason: "too few rows for another variable" };
  // A collinear column has no sign, and fitting it gives the better reason.
  if (adding && sign === 0) return undefined;
  if (!hasRightSign(rules, column, sign)) return WRONG_SIGN;
  const byPValue = rules.criterion === "pvalue";
  if (adding && (rules.constrained || byPValue) && !isSignificant(rules, mostZ, terms)) return NOT_SIGNIFICANT;
  if (adding && isFull(rules, model.members.length)) return overCap(rules);
  if (byPValue) {
    return !adding && isSignificant(rules, model.z[model.members.indexOf(column)], model.terms)
      ? { kind: "criterion", reason: "significant" }
      : undefined;
  }
  if (space.models.robust && isInformationCriterion(rules)) return undefined;
  return passes(rules, model, leastLoss, terms) ? undefined : tooLittleGain(rules);
}

/** Why the search may not move to `next`, which differs by `column`. */
function objectionTo({ rules, model }: SearchState, column: number, next: Model): Objection | undefined {
  const adding = next.members.length > model.members.length;
  const { z, terms, effect } = evidenceFor(column, model, next);
  const byPValue = rules.criterion === "pvalue";
  // A candidate's own failings explain more than what it does to others.
  if (adding && !hasRightSign(rules, column, z)) return WRONG_SIGN;
  if (adding && (rules.constrained || byPValue) && !isSignificant(rules, z, terms)) return NOT_SIGNIFICANT;
  const violation = violationOf(rules, next);
  if (violation) return describeViolation(rules, next, violation, column);
  if (byPValue) return undefined;
  // Rao and Scott's correction: under sampling weights, a change in likelihood is that many times too large.
  const loss =
    isInformationCriterion(rules) && effect !== 1 ? model.loss + (next.loss - model.loss) / effect : next.loss;
  return passes(rules, model, loss, next.terms) ? undefined : tooLittleGain(rules);
}

/** Fits a neighbour unless its bounds settle the matter. A move that is not objected to has its model. */
export function* examine(state: SearchState, candidate: Candidate): Work<{ next?: Model; objection?: Objection }> {
  const objection = ruledOut(state, candidate);
  if (objection) return { objection };
  const next = yield* state.space.toggle(candidate.column);
  if ("reason" in next) return { objection: { kind: "unfit", reason: next.reason } };
  return { next, objection: objectionTo(state, candidate.column, next) };
}

/**
 * The best admissible move among `candidates`, which are all additions or all removals, in the order that breaks ties.
 * Branch and bound: they are fitted from the most promising down, until none that is left could win.
 */
export function* choose(state: SearchState, candidates: readonly Candidate[]): Work<Choice | undefined> {
  const { rules, model } = state;
  // A lower cost is better. Among models of one size every criterion ranks as the loss does.
  const rank = ({ column, leastLoss, mostZ, terms }: Candidate): number => {
    if (rules.criterion !== "pvalue") return rules.groups.size > 0 ? costOf(rules, leastLoss, terms) : leastLoss;
    const i = model.members.indexOf(column);
    return i < 0 ? -Math.abs(mostZ) : Math.abs(model.z[i]);
  };
  const queue = candidates
    .map((candidate, order) => ({ candidate, order, cost: rank(candidate) }))
    .sort((a, b) => a.cost - b.cost || a.order - b.order);
  const refused: (Refused & { cost: number })[] = [];
  let best: { column: number; model: Model; cost: number; order: number } | undefined;
  for (const { candidate, order, cost: bound } of queue) {
    const { column } = candidate;
    const slack = TIE * Math.abs(best?.cost ?? 0);
    if (best && bound > best.cost + slack) break;
    const { next, objection } = yield* examine(state, candidate);
    const cost = next
      ? rank({ ...candidate, terms: next.terms, leastLoss: next.loss, mostZ: evidenceFor(column, model, next).z })
      : bound;
    if (objection) refused.push({ column, objection, cost });
    else if (next && (!best || cost < best.cost - slack || (cost <= best.cost + slack && order < best.order))) {
      best = { column, model: next, cost, order };
    }
  }
  const winner = best;
  return winner && { ...winner, refused: refused.filter(({ cost }) => cost < winner.cost) };
}
