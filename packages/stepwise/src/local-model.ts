// A logistic model near one point, its origin, for a caller that makes thousands of passes over the rows. Those are
// limited by the speed of memory, so the columns are copied by row in single precision. Only the change since the
// origin is computed from the copy, which keeps the rounding small.
import { addScaled, CAN_SHARE, dot, type Pool, range, startTeam, sum, type ThreadTeam } from "@scorecard/numerics";
import { BLOCK_ROWS, combine, type Design, fillFrom, pickColumns } from "@scorecard/ols/parts";
import {
  BATCH,
  type Layout,
  layOut,
  openKernels,
  PASS,
  passOnWorker,
  passRunner,
  type Run,
  type Views,
  viewsOf,
} from "./local-passes";
import type { Evaluation } from "./quasi-newton";

/** Less work than this for each thread, in cells, is not worth sharing. */
const MIN_CELLS = 50_000;
const MAX_THREADS = 8;
/** A column is stored as its residual on the earlier ones if they leave less than this share of its squares. */
const CORRELATED = 0.02;

/** Where a model stands, with its exact derivatives there. */
export interface Origin {
  readonly members: readonly number[];
  readonly coefficients: Float64Array;
  readonly gradient: Float64Array;
  /** The rows of the negated Hessian. */
  readonly hessian: readonly Float64Array[];
}

export class LocalModel {
  /** The passes over the rows so far. */
  passes = 0;
  private readonly kernels = openKernels();
  private readonly run: Run = this.kernels.run;
  private readonly layout: Layout;
  private readonly doubles: Views["doubles"];
  private readonly singles: Views["singles"];
  private readonly work: (part: number) => void;
  private team?: ThreadTeam & { readonly threads: number };
  private readonly size: number;
  /** What each stored column was divided by. */
  private readonly scales: Float64Array;
  /** For each column that is stored as a residual, its coefficients on the earlier ones. */
  private readonly regressions = new Map<number, Float64Array>();
  /** For some columns, the address of their influence: the rows combined by their column of the inverse. */
  private readonly influences = new Map<number, number>();
  private readonly free: number[];

  constructor(
    design: Design,
    private readonly origin: Origin,
    private readonly pool?: Pool,
  ) {
    const size = origin.members.length;
    const layout = layOut(this.kernels, design.rows, size);
    ({ doubles: this.doubles, singles: this.singles } = viewsOf(this.kernels.memory, layout));
    [this.layout, this.size, this.work] = [layout, size, passRunner(this.kernels, layout)];
    this.scales = new Float64Array(size);
    this.free = range(size).map((i) => layout.at.influences + 8 * (size - 1 - i) * layout.length);
    this.startThreads();
    try {
      this.invert();
    } finally {
      this.stopThreads();
    }
    this.copy(design);
  }

  /** Shares the passes with the pool's workers, which can do nothing else until `stopThreads`. */
  startThreads(): void {
    const { layout, kernels, pool } = this;
    const threads = Math.min(pool?.threads ?? 1, MAX_THREADS, Math.floor((layout.length * layout.stride) / MIN_CELLS));
    if (threads < 2 || !CAN_SHARE) return;
    this.team = { ...startTeam(pool, threads, passOnWorker, { memory: kernels.memory, layout }, this.work), threads };
  }

  stopThreads(): void {
    this.team?.stop();
    this.team = undefined;
  }

  private perform(kind: number, cells: number, count = 0): void {
    const parts = this.team && cells >= MIN_CELLS * this.team.threads ? this.team.threads : 1;
    this.doubles.command.set([kind, parts, count]);
    if (this.team) this.team.run(parts);
    else this.work(0);
  }

  /** Inverts the Hessian by bordering: each column in turn adds a matrix of rank one. */
  private invert(): void {
    const { hessian } = this.origin;
    for (let j = 0; j < this.size; j++) {
      const regression = this.solve(hessian[j].subarray(0, j));
      const left = hessian[j][j] - dot(regression, hessian[j]);
      const isCorrelated = left < CORRELATED * hessian[j][j];
      if (isCorrelated) this.regressions.set(j, regression);
      this.scales[j] = Math.sqrt(isCorrelated ? left : hessian[j][j]);
      this.addToInverse(Float64Array.of(...regression, -1), 1 / left);
    }
  }

  private addToInverse(vector: Float64Array, weight: number): void {
    this.doubles.input.fill(0).set(vector);
    this.doubles.multiples.set(vector.map((value) => weight * value));
    this.perform(PASS.addToInverse, vector.length ** 2, vector.length);
  }

  private copy(design: Design): void {
    const { members, coefficients } = this.origin;
    const { run, doubles, scales } = this;
    const { at, stride, length } = this.layout;
    const { matrix } = this.singles;
    const frame = pickColumns(design, members);
    const columns = [...frame.regressors];
    for (const [j, regression] of this.regressions) {
      const earlier = pickColumns(frame, range(j + 1));
      columns[j] = combine(
        earlier,
        Float64Array.of(...regression, -1).map((value) => -value),
      );
    }
    const values = new Float64Array(BLOCK_ROWS);
    for (let start = 0; start < design.rows; start += BLOCK_ROWS) {
      const count = Math.min(BLOCK_ROWS, design.rows - start);
      for (let j = 0; j < this.size; j++) {
        fillFrom(columns[j], start, start + count, values);
        const [centre, scale] = [this.regressions.has(j) ? 0 : frame.centres[j], 1 / scales[j]];
        // The kernels take rows in fours, which alternate four columns at a time.
        const first = start * stride + 4 * (j & ~3) + (j & 3);
        for (let i = 0; i < count; i++) matrix[first + (i & ~3) * stride + 4 * (i & 3)] = (values[i] - centre) * scale;
      }
    }
    if (design.weights) doubles.weights.set(design.weights);
    else doubles.weights.fill(1, 0, design.rows);
    doubles.bad.set(design.response);
    doubles.logOdds.set(combine(frame, coefficients));
    if (design.offset) addScaled(doubles.logOdds, 1, design.offset.values);
    run.addLogistic(at.logOdds, 8 * length, at.bad, at.weights, at.residuals, at.now);
    for (let row = 0; row < length; row++) doubles.atOrigin[row] = doubles.now[row] **= 2;
  }

  /** The inverse of the origin's Hessian, for the columns that are left, times a vector. A short one ends in zeros. */
  solve(vector: Float64Array): Float64Array {
    const { doubles } = this;
    doubles.input.fill(0).set(vector);
    doubles.output.fill(0);
    this.perform(PASS.solve, vector.length ** 2, vector.length);
    return doubles.output.slice(0, vector.length);
  }

  /** A view, which changes with each removal. */
  inverseColumn(j: number): Float64Array {
    return this.doubles.inverse.subarray(j * this.layout.stride, j * this.layout.stride + this.size);
  }

  variance(j: number): number {
    return this.doubles.inverse[j * this.layout.stride + j];
  }

  /** Holds a coefficient fixed from now on, which gives it a row and column of zeros in the inverse. */
  remove(j: number): void {
    const column = this.inverseColumn(j).slice();
    const own = this.influence(j);
    this.free.push(own);
    this.influences.delete(j);
    const count = this.influences.size + 1;
    this.doubles.places.set([own, ...this.influences.values()]);
    this.doubles.multiples.set([0, ...Array.from(this.influences.keys(), (i) => -column[i] / column[j])]);
    this.perform(PASS.addToInfluences, count * this.layout.length, count);
    this.addToInverse(column, -1 / column[j]);
    for (let i = 0; i < this.size; i++) this.doubles.inverse[i * this.layout.stride + j] = 0;
    this.inverseColumn(j).fill(0);
  }

  /** Writes coefficients as those of the stored columns. */
  private load(coefficients: Float64Array, place = 0): void {
    const stored = coefficients.slice();
    for (const [j, regression] of [...this.regressions].reverse()) addScaled(stored, stored[j], regression);
    for (let j = 0; j < this.size; j++)
      this.singles.vector[place * this.layout.stride + j] = stored[j] * this.scales[j];
  }

  /** Combines each row by `coefficients`, turns that into a factor as `kind` does, and sums the rows by their factors. */
  private pass(kind: number, coefficients: Float64Array): Float64Array {
    const { size, scales } = this;
    const { stride, length, chunks } = this.layout;
    const { sums } = this.singles;
    const total = new Float64Array(size);
    this.passes++;
    this.load(coefficients);
    this.perform(kind, length * stride);
    for (let chunk = 0; chunk < chunks; chunk++) {
      for (let j = 0; j < size; j++) total[j] += sums[chunk * stride + j] * scales[j];
    }
    for (const [j, regression] of this.regressions) total[j] += dot(regression, total);
    return total;
  }

  /** The log-likelihood and its gradient. It also sets the point that the curvature is taken at. */
  differentiate(coefficients: Float64Array): Evaluation {
    const { origin } = this;
    const change = this.pass(PASS.differentiate, addScaled(coefficients.slice(), -1, origin.coefficients));
    return { logLikelihood: sum(this.doubles.logLikelihoods), gradient: addScaled(change, 1, origin.gradient) };
  }

  hessianTimes(vector: Float64Array): Float64Array {
    return this.pass(PASS.hessianTimes, vector);
  }

  /** The extremes of the rows' curvatures, wp(1 − p), over those at the origin. It prepares `influenceSquares`. */
  curvatureRatios(): { least: number; most: number } {
    const { atOrigin, now, mirrored } = this.doubles;
    let least = 1;
    let most = 1;
    for (let row = 0; row < this.layout.length; row++) {
      if (atOrigin[row] === now[row]) mirrored[row] = now[row];
      else {
        const ratio = now[row] / atOrigin[row];
        mirrored[row] = atOrigin[row] / ratio;
        if (ratio < least) least = ratio;
        if (ratio > most) most = ratio;
      }
    }
    return { least, most };
  }

  /** The address of a column's influence. If that takes a pass, it also serves the first few of `likely`. */
  influence(j: number, likely: Iterable<number> = []): number {
    const { influences, layout } = this;
    const known = influences.get(j);
    if (known !== undefined) return known;
    const batch = new Set([j]);
    for (const other of likely) if (!influences.has(other) && batch.add(other).size === BATCH) break;
    const places = [...batch].map((column, i) => {
      this.load(this.inverseColumn(column), i);
      influences.set(column, this.free.pop() as number);
      return influences.get(column) as number;
    });
    this.doubles.places.set(places);
    this.perform(PASS.influences, layout.length * layout.stride, places.length);
    this.passes += 0.5 + places.length / BATCH;
    return places[0];
  }

  /**
   * The sum of the squares of some columns' influences, combined by `weights`. Each row counts by its curvature `now`,
   * or `mirrored`: by that at the origin squared, over that now.
   */
  influenceSquares(columns: readonly number[], weights: Float64Array, by: "now" | "mirrored"): number {
    const {
      run,
      layout: { at },
    } = this;
    const bytes = 8 * this.layout.length;
    const first = this.influence(columns[0]);
    if (columns.length === 1) return weights[0] ** 2 * run.weightedDot(first, first, bytes, at[by]);
    this.doubles.combined.fill(0);
    for (const [i, j] of columns.entries()) run.addColumn(this.influence(j), bytes, 0, weights[i], at.combined);
    return run.weightedDot(at.combined, at.combined, bytes, at[by]);
  }
}
