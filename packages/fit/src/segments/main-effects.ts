import { range } from "@scorecard/numerics";
import { type Rule, slotCount } from "@scorecard/runtime";
import type { Additive, Residuals, Source } from "@scorecard/sample";
import { scaledResiduals } from "../regression/logistic";

const [STEPS, SWEEPS] = [5, 30];
/** A ridge penalty, which keeps the effect of a slot with one outcome finite. */
const PENALTY = 1;

/** The residuals of two columns, by the slot of one and then of its partner. */
export interface PairTable {
  readonly partner: number;
  readonly residuals: Residuals;
  /** The cell of two slots is each slot times its stride, added. */
  readonly ownStride: number;
  readonly otherStride: number;
}

/** For each rule, its table with every other, from one pass. */
export async function pairTables(source: Source, rules: readonly Rule[], model: Additive): Promise<PairTable[][]> {
  const pairs = rules.flatMap((_, i) => range(rules.length - i - 1, i + 1).map((j) => [i, j]));
  const keys = pairs.map((pair) => pair.map((j) => rules[j]));
  const found = await scaledResiduals(source, keys, model);
  const tables = rules.map((): PairTable[] => []);
  for (const [p, [i, j]] of pairs.entries()) {
    const width = slotCount(rules[j]);
    tables[i].push({ partner: j, residuals: found[p], ownStride: width, otherStride: 1 });
    tables[j].push({ partner: i, residuals: found[p], ownStride: 1, otherStride: width });
  }
  return tables;
}

/** For each slot of each rule, its curvature jointly with all slots, which begin at `starts`. Those of its own rule are 0. */
function crossCurvatures(tables: readonly PairTable[][], starts: readonly number[]): Float64Array[] {
  return tables.flatMap((own, j) =>
    range(starts[j + 1] - starts[j]).map((slot) => {
      const row = new Float64Array(starts[tables.length]);
      for (const { partner, residuals, ownStride, otherStride } of own) {
        for (let other = 0; other < starts[partner + 1] - starts[partner]; other++)
          row[starts[partner] + other] = residuals.curvature[slot * ownStride + other * otherStride];
      }
      return row;
    }),
  );
}

/** One sweep of Gauss-Seidel, which moves the effects and keeps the gradient in step. O(slots²). */
function sweep(effects: Float64Array, gradient: Float64Array, diagonal: Float64Array, cross: Float64Array[]): void {
  for (let slot = 0; slot < effects.length; slot++) {
    const change = (gradient[slot] - PENALTY * effects[slot]) / (diagonal[slot] + PENALTY);
    const row = cross[slot];
    effects[slot] += change;
    gradient[slot] -= diagonal[slot] * change;
    for (let other = 0; other < row.length; other++) gradient[other] -= row[other] * change;
  }
}

/**
 * A model with a free effect added for each slot of each rule, so that its residuals hold only what no additive model
 * can explain. It takes Newton steps with the Hessian of the start, each solved by Gauss-Seidel.
 */
export async function withMainEffects(source: Source, rules: readonly Rule[], base: Additive): Promise<Additive> {
  const starts = [0];
  for (const [j, rule] of rules.entries()) starts.push(starts[j] + slotCount(rule));
  const cross = crossCurvatures(await pairTables(source, rules, base), starts);
  const effects = new Float64Array(cross.length);
  const keys = rules.map((rule) => [rule]);
  const model = (): Additive => {
    const terms = keys.map((key, j) => ({ key, values: [...effects.subarray(starts[j], starts[j + 1])] }));
    return { ...base, terms: [...base.terms, ...terms] };
  };
  let diagonal: Float64Array | undefined;
  for (let step = 0; step < STEPS; step++) {
    const own = await scaledResiduals(source, keys, model());
    const gradient = Float64Array.from(own.flatMap((each) => [...each.gradient]));
    diagonal ??= Float64Array.from(own.flatMap((each) => [...each.curvature]));
    for (let done = 0; done < SWEEPS; done++) sweep(effects, gradient, diagonal, cross);
  }
  return model();
}
