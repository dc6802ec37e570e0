import type { Work } from "@scorecard/numerics";

import {
  capReason,
  criterionLabel,
  describeFault,
  faultOf,
  hasRightSign,
  isFull,
  isSignificant,
  NOT_SIGNIFICANT,
  passes,
  type Rules,
  WRONG_SIGN,
} from "./rules";
import type { Model, Prospect, Surface, Unfit } from "./surface";

/** Where a search stands. */
export interface Position {
  readonly surface: Surface;
  readonly rules: Rules;
  readonly model: Model;
}

export interface Choice {
  readonly column: number;
  readonly model: Model;
  /** The candidates that looked better, and why each was refused. */
  readonly refused: Unfit[];
}

/** Models this close, relative to the loss or z, differ by rounding alone. */
const TIE = 1e-12;

const tooLittle = (rules: Rules): string => `does not improve ${criterionLabel(rules)} enough`;

/** The z of `column`, and its design effect, in the larger of two neighbouring models. */
export function evidenceFor(column: number, one: Model, other: Model): { z: number; terms: number; effect: number } {
  const { members, z, robust } = one.members.length > other.members.length ? one : other;
  const i = members.indexOf(column);
  return { z: z[i], terms: members.length, effect: robust?.designEffects[i] ?? 1 };
}

const weighsEvidence = ({ criterion }: Rules): boolean => criterion === "aic" || criterion === "bic";

/** Why a candidate need not be fitted, if its bounds settle that. */
export function ruledOut(
  { surface, rules, model }: Position,
  { column, leastLoss, mostZ, sign }: Prospect,
): string | undefined {
  const adding = !model.members.includes(column);
  const terms = model.members.length + (adding ? 1 : -1);
  if (adding && terms >= rules.baseline.rows) return "too few rows for another variable";
  // A collinear column has no sign, and fitting it gives the better reason.
  if (adding && sign === 0) return undefined;
  if (!hasRightSign(rules, column, sign)) return WRONG_SIGN;
  const byPValue = rules.criterion === "pvalue";
  if (adding && (rules.constrained || byPValue) && !isSignificant(rules, mostZ, terms)) return NOT_SIGNIFICANT;
  if (adding && isFull(rules, terms - 1)) return capReason(rules);
  if (byPValue) {
    return !adding && isSignificant(rules, model.z[model.members.indexOf(column)], terms + 1)
      ? "significant"
      : undefined;
  }
  if (surface.robust && weighsEvidence(rules)) return undefined;
  return passes(rules, model, leastLoss, terms) ? undefined : tooLittle(rules);
}

/** Why the search may not move to `next`, which differs by `column`. */
export function objection({ rules, model }: Position, column: number, next: Model): string | undefined {
  const adding = next.members.length > model.members.length;
  const { z, terms, effect } = evidenceFor(column, model, next);
  const byPValue = rules.criterion === "pvalue";
  // A candidate's own failings explain more than what it does to others.
  if (adding && !hasRightSign(rules, column, z)) return WRONG_SIGN;
  if (adding && (rules.constrained || byPValue) && !isSignificant(rules, z, terms)) return NOT_SIGNIFICANT;
  const fault = faultOf(rules, next);
  if (fault) return describeFault(rules, next, fault, column);
  if (byPValue) return undefined;
  // Rao and Scott's correction: under sampling weights, a change in likelihood is that many times too large.
  const loss = weighsEvidence(rules) && effect !== 1 ? model.loss + (next.loss - model.loss) / effect : next.loss;
  return passes(rules, model, loss, next.members.length) ? undefined : tooLittle(rules);
}

/**
 * The best admissible move among `prospects`, which are all additions or all removals, in the order that breaks ties.
 * Branch and bound: they are fitted from the most promising down, until none that is left could win.
 */
export function* choose(position: Position, prospects: readonly Prospect[]): Work<Choice | undefined> {
  const { surface, rules, model } = position;
  // Among models of one size every criterion ranks as the loss does. A lower cost is better.
  const costOf = (column: number, loss: number, z: number): number => {
    if (rules.criterion !== "pvalue") return loss;
    const i = model.members.indexOf(column);
    return i < 0 ? -Math.abs(z) : Math.abs(model.z[i]);
  };
  const queue = prospects
    .map((prospect, order) => ({ prospect, order, cost: costOf(prospect.column, prospect.leastLoss, prospect.mostZ) }))
    .sort((a, b) => a.cost - b.cost || a.order - b.order);
  const refused: (Unfit & { cost: number })[] = [];
  let best: { column: number; model: Model; cost: number; order: number } | undefined;
  for (const { prospect, order, cost: bound } of queue) {
    const { column } = prospect;
    const slack = TIE * Math.abs(best?.cost ?? 0);
    if (best && bound > best.cost + slack) break;
    const early = ruledOut(position, prospect);
    const next = early === undefined ? yield* surface.toggle(column) : { column, reason: early };
    if ("reason" in next) {
      refused.push({ column, reason: next.reason, cost: bound });
      continue;
    }
    const cost = costOf(column, next.loss, evidenceFor(column, model, next).z);
    const reason = objection(position, column, next);
    if (reason !== undefined) refused.push({ column, reason, cost });
    else if (!best || cost < best.cost - slack || (cost <= best.cost + slack && order < best.order)) {
      best = { column, model: next, cost, order };
    }
  }
  const winner = best;
  return winner && { ...winner, refused: refused.filter(({ cost }) => cost < winner.cost) };
}
