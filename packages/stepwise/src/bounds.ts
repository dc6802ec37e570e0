// Bounds on the logistic models next to a fitted one, without fitting them. They rest on duality: any probabilities
// that match the outcomes in their sum against each column of a model cap that model's log-likelihood. One Newton
// step on the probability scale, p + p(1 − p)u, gives such probabilities whenever they all stay within [0, 1].
import { addScaled, allocate, dot, pick, range, rowsOf, type Work } from "@scorecard/numerics";
import {
  appendColumn,
  Cholesky,
  combine,
  crossProducts,
  type Design,
  inverseOf,
  pickColumns,
  unitLeverages,
  valuesOf,
} from "@scorecard/ols/parts";
import { settleClipping } from "./clipping";
import { type Direction, divergenceFactor, type Fitted, type Measured, measureAll } from "./directions";
import type { Bound, Fit } from "./model-space";
import { removalStep } from "./wald";

/** For an addition, a bound from the columns' extremes is used while it moves no row's log-odds further. */
const SAFE_CHANGE = 0.8;
/** Covers the fitted model's own distance from its maximum. */
const SLACK = 1e-10;
/** A removal is measured on the rows only if it might beat one of this many with the lowest Wald statistics. */
const CONTENDERS = 16;

/** A direction with its Newton decrement, and the most that its extra column moves a row. */
type Sized = Direction & { readonly squares: number; readonly extreme: number };

/** What is known of a neighbour, with a start for fitting it. */
export interface Bounded extends Bound {
  readonly start?: Float64Array;
}

/** The largest distance of each column from its centre. */
export function extremesOf({ regressors, centres, rows }: Design): Float64Array {
  return centres.map((centre, j) => {
    const values = valuesOf(regressors[j], rows);
    let most = 0;
    for (let row = 0; row < rows; row++)
      if (Math.abs(values[row] - centre) > most) most = Math.abs(values[row] - centre);
    return most;
  });
}

/**
 * The most that a candidate's Wald z can be, from its score z and the largest leverage h of a row. The Hessian
 * changes by at most the factor exp(√h × distance) (Bach, 2010), which limits both the estimate and its precision.
 */
function waldBound(scoreZ: number, leverage: number): number {
  const margin = 1 - scoreZ * Math.sqrt(leverage);
  return margin > 0 ? (-Math.log(margin) / Math.sqrt(leverage * margin)) * (1 + 1e-6) : Infinity;
}

/** From cross-products whose `rows` are the members' and then the working residual's, the system with one more column. */
function systemWith(rows: readonly Float64Array[], squares: Float64Array, column: number) {
  const last = rows.length - 1;
  const hessian = new Float64Array(rows.length ** 2);
  for (const [i, row] of rows.entries()) {
    hessian.set(row.subarray(0, last), i * rows.length);
    hessian[i * rows.length + last] = row[column];
  }
  const gradient = hessian.slice(last * rows.length);
  for (const [i, row] of rows.entries()) hessian[last * rows.length + i] = i < last ? row[column] : squares[column];
  return { hessian, gradient };
}

export class Bounds {
  private readonly fitted: Fitted;
  /** (y − p) / p(1 − p) */
  private readonly working: Float64Array;
  private readonly memberExtremes: Float64Array;

  constructor(
    private readonly design: Design,
    private readonly extremes: Float64Array,
    private readonly model: Fit,
    /** The factor of the model's Hessian. */
    private readonly information: Cholesky,
  ) {
    this.memberExtremes = pick(extremes, model.members);
    const frame = pickColumns(design, model.members);
    const probabilities = combine(frame, model.coefficients);
    const weights = allocate(Float64Array, design.rows);
    this.working = allocate(Float64Array, design.rows);
    for (let row = 0; row < design.rows; row++) {
      const logOdds = probabilities[row] + (design.offset?.values[row] ?? 0);
      const odds = Math.exp(Math.max(-200, Math.min(200, logOdds)));
      probabilities[row] = odds / (1 + odds);
      weights[row] = ((design.weights?.[row] ?? 1) * probabilities[row]) / (1 + odds);
      this.working[row] = design.response[row] * (1 + 1 / odds) - (1 - design.response[row]) * (1 + odds);
    }
    this.fitted = { frame: { ...frame, weights }, probabilities };
  }

  /** A direction's divergence and largest change from the columns' extremes alone. */
  private estimate({ coefficients, squares, extreme }: Sized): Measured {
    const maxChange = extreme + dot(coefficients.map(Math.abs), this.memberExtremes);
    return { maxChange, divergence: maxChange < 1 ? squares * divergenceFactor(maxChange) : Infinity, clipped: [] };
  }

  /** Each direction's estimate or, where that `isLoose`, its measure on the rows. */
  private *measure(
    directions: readonly Sized[],
    isLoose: (i: number, estimate: Measured) => boolean,
  ): Work<Measured[]> {
    const measured = directions.map((direction) => this.estimate(direction));
    const loose = range(directions.length).filter((i) => isLoose(i, measured[i]));
    const unsettled = loose.map((i) => directions[i]);
    const found = yield* measureAll(this.fitted, unsettled);
    for (const [at, i] of loose.entries()) measured[i] = found[at];
    return measured;
  }

  /** One pass gives every candidate's score and information. Only those that are `wanted` get a closer look. */
  *additions(
    columns: readonly number[],
    wanted: (column: number, sign: number) => boolean,
    needZ: boolean,
  ): Work<Bounded[]> {
    const { design, model, information, working } = this;
    const size = model.members.length;
    const frame = pickColumns(appendColumn(design, working), [...model.members, design.regressors.length, ...columns]);
    const { matrix, squares } = yield* crossProducts({ ...frame, weights: this.fitted.frame.weights }, size + 1);
    const rows = rowsOf(matrix, frame.regressors.length, size + 1);
    const cholesky = new Cholesky({ squares, row: (i) => rows[i] });
    for (let i = 0; i < size; i++) cholesky.add(i, information.factor[i]);
    const directions = columns.map((column, i) => {
      const at = size + 1 + i;
      const score = rows[size][at] - dot(cholesky.project(at), cholesky.project(size), size);
      // With almost no information left the sums cannot be trusted, and the candidate gets no bound.
      const step = cholesky.residual(at) > 1e-7 * squares[at] ? score / cholesky.residual(at) : 0;
      return {
        coefficients: cholesky.regress(at).map((value) => -step * value),
        extra: { regressor: design.regressors[column], centre: design.centres[column], coefficient: step },
        squares: step * score,
        extreme: Math.abs(step) * this.extremes[column],
      };
    });
    const measured = yield* this.measure(
      directions,
      (i, { maxChange }) => maxChange > SAFE_CHANGE && wanted(columns[i], Math.sign(directions[i].extra.coefficient)),
    );
    const overshooting = range(columns.length).filter((i) => measured[i].clipped.length > 0);
    const settled = yield* settleClipping(
      this.fitted,
      overshooting.map((i) => ({
        ...directions[i].extra,
        measured: measured[i],
        system: () => systemWith(rows, squares, size + 1 + i),
      })),
    );
    for (const [at, i] of overshooting.entries()) measured[i] = { ...measured[i], divergence: settled[at] };
    const leverages = needZ ? yield* unitLeverages(this.fitted.frame, inverseOf(information)) : [Infinity];
    let leverage = 0;
    for (const each of leverages) leverage = Math.max(leverage, each);
    return directions.map(({ coefficients, extra, squares: statistic }, i) => {
      const { divergence, maxChange } = measured[i];
      const sign = Math.sign(extra.coefficient);
      return {
        column: columns[i],
        sign,
        leastLoss: sign ? model.loss * (1 - SLACK) - 2 * divergence : -Infinity,
        mostZ: waldBound(Math.sqrt(statistic), leverage + maxChange ** 2 / statistic),
        start:
          maxChange < 4
            ? Float64Array.of(...addScaled(coefficients, 1, model.coefficients), extra.coefficient)
            : undefined,
      };
    });
  }

  /** Any share of the step that takes coefficients to 0 gives a bound, so one that goes too far is shortened. */
  *removals(sets: readonly (readonly number[])[]): Work<number[]> {
    const { model, information } = this;
    const directions = sets.map((set) => {
      const positions = set.map((column) => model.members.indexOf(column));
      const columns = positions.map((i) => information.inverseColumn(i));
      const { step, statistic } = removalStep(columns, positions, model.coefficients);
      return { coefficients: step.map((value) => -value), squares: statistic, extreme: 0 };
    });
    const leastRise = (i: number, { maxChange, clipped, divergence }: Measured): number => {
      const { squares } = directions[i];
      const share = Math.min(1, 0.7 / maxChange);
      const whole = clipped.length > 0 ? 0 : squares - divergence;
      return 2 * Math.max(whole, squares * (share - share ** 2 * divergenceFactor(share * maxChange)));
    };
    const contending = Float64Array.from(directions, ({ squares }) => squares).sort()[CONTENDERS] ?? Infinity;
    const measured = yield* this.measure(directions, (i, estimate) => leastRise(i, estimate) < contending);
    return measured.map((each, i) => model.loss * (1 - SLACK) + leastRise(i, each));
  }
}
