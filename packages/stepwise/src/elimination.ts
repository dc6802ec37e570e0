// A run of forced removals from a large logistic model. Each needs only the weakest variable's z, where a new Hessian
// would give them all in O(rows × k²). So the inverse of one Hessian is updated for many steps: it steers the refit, and
// it bounds every Wald statistic. Only a variable that could be the weakest is solved for, in passes of O(rows × k).
import { addScaled, dot, type Pool, pause, pick, range, ready, rowsOf, type Work } from "@scorecard/numerics";
import { type Design, differentiate, logLikelihoods } from "@scorecard/ols/parts";
import { LocalModel, type Origin } from "./local-model";
import { LARGE } from "./logistic";
import { quasiNewton } from "./quasi-newton";
import { type Rules, strengthOf, type Violation, violationOf } from "./rules";
import { equivalentZ, type Model, type VariableSpace } from "./variables";
import { removalStep } from "./wald";

/** Beyond this many cells, the copy of the columns and their influences could pass 1.5 GB. */
const MAX_CELLS = 2 ** 27;
/** The passes that a step takes with a fresh Hessian. It is renewed once the extra passes have cost as much as that would. */
const USUAL_PASSES = 5;
/** A Hessian, its inverse and a new copy of the columns cost about this many passes for each column. */
const RENEWAL_PASSES = 0.4;
const MAX_PASSES = 12;
/** Covers rounding, and the fits' own distances from their maxima. */
const SLACK = 1e-5;
/** Beyond this inflation of a variance, the inverse is not good to within the slack. */
const MAX_INFLATION = 1e9;
/** Removals are reported this many at a time, since their exact deviances share a pass. */
const BATCH = 64;

/** A variable, and the positions of its columns among the origin's. */
interface Member {
  readonly variable: number;
  readonly positions: readonly number[];
}

/** The removals that one Hessian serves. */
class Elimination {
  readonly local: LocalModel;
  /** In the order of the origin's columns, with 0 for one that was removed. */
  coefficients: Float64Array;
  private readonly firstVariances: Float64Array;
  /** For the members that the last step solved for: the change of coefficients that removes them. */
  private readonly solved = new Map<Member, Float64Array>();

  constructor(
    design: Design,
    private readonly origin: Origin,
    private readonly rules: Rules,
    public members: readonly Member[],
    pool?: Pool,
  ) {
    this.local = new LocalModel(design, origin, pool);
    this.coefficients = origin.coefficients;
    this.firstVariances = origin.coefficients.map((_, j) => this.local.variance(j));
  }

  get positions(): number[] {
    const all: number[] = [];
    for (const { positions } of this.members) all.push(...positions);
    return all;
  }

  /** Whether the inverse still has its digits. A variance that has fallen far has lost them by cancelling. */
  get isAccurate(): boolean {
    return this.positions.every((j) => {
      const first = this.firstVariances[j];
      return first > 0 && first * this.origin.hessian[j][j] < MAX_INFLATION && this.local.variance(j) > 1e-4 * first;
    });
  }

  private stepOf({ positions }: Member, values: Float64Array) {
    return removalStep(
      positions.map((j) => this.local.inverseColumn(j)),
      positions,
      values,
    );
  }

  /** A member's Wald statistic by the origin's Hessian, and the weights of its influences. */
  private estimate(member: Member): { statistic: number; weights?: Float64Array } {
    const [j] = member.positions;
    if (member.positions.length > 1) return this.stepOf(member, this.coefficients);
    return { statistic: this.coefficients[j] ** 2 / this.local.variance(j) };
  }

  /**
   * Wald's statistic is the least u'Hu of any change u that equals the member's coefficients in its positions. This
   * gives its root to six decimals, or less well as soon as `isOut` holds for a range that it must lie in.
   */
  private *solveFor(member: Member, least: number, isOut: (low: number, high: number) => boolean) {
    const { local } = this;
    const change = this.stepOf(member, this.coefficients).step;
    const half = yield* quasiNewton(change, {
      evaluate(at) {
        const gradient = local.hessianTimes(at).map((value) => -value);
        return ready({ logLikelihood: dot(at, gradient) / 2, gradient });
      },
      solve: (gradient) => {
        const step = local.solve(gradient);
        return addScaled(step, -1, this.stepOf(member, step).step);
      },
      hasConverged: (gain, value) =>
        gain <= 4e-6 * Math.sqrt(Math.max(0, -2 * value)) ||
        isOut(Math.max(0, -2 * (value + gain / least)), -2 * value),
      maxPasses: MAX_PASSES,
    });
    this.solved.set(member, change);
    return half === undefined ? undefined : Math.max(0, -2 * half);
  }

  /**
   * The current model, by branch and bound. The weakest member's z is exact, and the others are only known to be
   * stronger. It has no inflation factors. Gives nothing if the origin's Hessian no longer serves.
   */
  *model(loss: number): Work<Model | undefined> {
    const { rules, local, members, coefficients } = this;
    const { least, most } = local.curvatureRatios();
    if (!(least > 0 && most < Infinity && this.isAccurate)) return undefined;
    const terms = this.positions.length;
    const zOf = ({ variable, positions }: Member, statistic: number): number =>
      rules.groups.has(variable)
        ? equivalentZ(rules.baseline, statistic, positions.length, terms)
        : Math.sign(coefficients[positions[0]]) * Math.sqrt(statistic);
    const strength = (member: Member, statistic: number) => strengthOf(rules, member.variable, zOf(member, statistic));
    const estimates = members.map((member) => this.estimate(member));
    const guesses = members.map((member, i) => strength(member, estimates[i].statistic));
    const z = new Float64Array(members.length);
    let lowest = Infinity;
    const order = range(z.length).sort((a, b) => guesses[a] - guesses[b] || 0);
    function* weakestFirst(): Generator<number> {
      for (const i of order) yield* members[i].positions;
    }
    for (const i of order) {
      const [member, { statistic: guess, weights }] = [members[i], estimates[i]];
      const isOut = (low: number, high: number): boolean =>
        guesses[i] === Infinity || strength(member, guesses[i] < 0 ? high * (1 + SLACK) : low * (1 - SLACK)) > lowest;
      let [low, high] = [guess * least, guess * most];
      if (!isOut(low, high)) {
        // The origin's own change u bounds the statistic from above, and by Gauss and Markov from below.
        const [j] = member.positions;
        for (const each of member.positions) local.influence(each, weakestFirst());
        const mix = weights ?? Float64Array.of(coefficients[j] / local.variance(j));
        if (guesses[i] < 0) high = local.influenceSquares(member.positions, mix, "now");
        else low = guess ** 2 / local.influenceSquares(member.positions, mix, "mirrored") || 0;
      }
      const statistic = isOut(low, high) ? (low + high) / 2 : yield* this.solveFor(member, least, isOut);
      if (statistic === undefined) return undefined;
      z[i] = zOf(member, statistic);
      lowest = Math.min(lowest, strength(member, statistic));
    }
    return { members: members.map(({ variable }) => variable), terms, z, loss, vif: new Float64Array(z.length) };
  }

  /** Takes out a member and refits. Gives the loss, or nothing, with the model as it was, if the refit is slow. */
  *remove(position: number): Work<number | undefined> {
    const { local } = this;
    const member = this.members[position];
    const change = this.solved.get(member) ?? this.stepOf(member, this.coefficients).step;
    const point = addScaled(this.coefficients.slice(), -1, change);
    this.solved.clear();
    for (const j of member.positions) {
      point[j] = 0;
      local.remove(j);
    }
    const value = yield* quasiNewton(point, {
      evaluate: (at) => ready(local.differentiate(at)),
      solve: (gradient) => local.solve(gradient),
      // The step is still taken, which leaves each z good to about six decimals.
      hasConverged: (gain, _, step) => gain < 1e-7 && step.every((move, j) => move ** 2 <= 1e-10 * local.variance(j)),
      maxPasses: MAX_PASSES,
    });
    if (value === undefined) return undefined;
    [this.coefficients, this.members] = [point, this.members.toSpliced(position, 1)];
    return -2 * value;
  }
}

/** Called at each removal with the model before it, the rule that forced it, and the members, terms and loss after it. */
type Report = (before: Model, violation: Violation, after: Model) => Work<void>;

interface Removal {
  readonly before: Model;
  readonly violation: Violation;
  readonly after: Pick<Model, "members" | "terms">;
  readonly coefficients: Float64Array;
}

/** Makes removals until the rules force no more that can be told here, or a new Hessian would be quicker. */
function* run(
  design: Design,
  origin: Origin,
  elimination: Elimination,
  rules: Rules,
  firstLoss: number,
  report: Report,
): Work<{ taken: number; isStale: boolean }> {
  const removals: Removal[] = [];
  const { local } = elimination;
  function* flush(): Work<void> {
    local.stopThreads();
    const losses = yield* logLikelihoods(
      design,
      origin.members,
      removals.map(({ coefficients }) => coefficients),
    );
    for (const [i, { before, violation, after }] of removals.splice(0).entries()) {
      yield* report(before, violation, { ...before, ...after, loss: -2 * losses[i] });
    }
  }
  let [taken, isStale] = [0, true];
  const size = origin.members.length;
  // Columns that were removed still take their share of each pass.
  const allowance = (): number =>
    USUAL_PASSES * taken * (1 - taken / (2 * size)) + RENEWAL_PASSES * size + 2 * MAX_PASSES;
  try {
    for (let loss: number | undefined = firstLoss; local.passes < allowance(); taken++) {
      if (removals.length === 0) local.startThreads();
      const before: Model | undefined = yield* elimination.model(loss);
      if (!before) break;
      const violation = violationOf(rules, before);
      // Inflation factors are not kept up, and their rule comes before the cap.
      isStale = violation !== undefined && (violation.kind !== "cap" || rules.maxVif === undefined);
      if (!violation || !isStale) break;
      loss = yield* elimination.remove(violation.position);
      if (loss === undefined) break;
      const after = { members: before.members.toSpliced(violation.position, 1), terms: elimination.positions.length };
      if (removals.push({ before, violation, after, coefficients: elimination.coefficients }) === BATCH) yield* flush();
      yield* pause();
    }
  } finally {
    local.stopThreads();
  }
  yield* flush();
  return { taken, isStale };
}

/** Makes as many of the removals that the rules force as are quicker this way, and moves the space past them. */
export function* eliminate(space: VariableSpace, rules: Rules, report: Report): Work<void> {
  const { design } = space.models;
  const { information, members: columns, coefficients } = space.fit;
  if (!design || !information || design.robust || space.hasAliases) return;
  if (columns.length <= LARGE || columns.length * design.rows > MAX_CELLS) return;
  const kind = violationOf(rules, space.model)?.kind;
  if (kind === "vif" || (kind === "cap" && rules.maxVif !== undefined)) return;
  const pool = (yield (context) => context.pool) as Pool | undefined;
  const hessian = columns.map((_, j) => information.gram.row(j));
  let origin: Origin = { members: columns, coefficients, hessian, gradient: new Float64Array(columns.length) };
  for (let { loss } = space.fit; ; ) {
    const members = [...space.positionsIn(origin)].map(([variable, positions]) => ({ variable, positions }));
    const elimination = new Elimination(design, origin, rules, members, pool);
    const { taken, isStale } = yield* run(design, origin, elimination, rules, loss, report);
    const { positions } = elimination;
    const near = {
      members: positions.map((j) => origin.members[j]),
      coefficients: pick(elimination.coefficients, positions),
    };
    if (positions.length === columns.length) return;
    if (taken === 0 || !isStale || positions.length <= LARGE) {
      const variables = elimination.members.map(({ variable }) => variable).slice(Number(design.intercept));
      return void (yield* space.begin(variables, rules.fixed, near));
    }
    const found = yield* differentiate(design, near.members, near.coefficients);
    origin = { ...near, gradient: found.gradient, hessian: rowsOf(found.hessian, positions.length) };
    loss = -2 * found.logLikelihood;
  }
}
