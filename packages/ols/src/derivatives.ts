import { range, sum, sumOf } from "@scorecard/numerics";
import { BLOCK_ROWS, eachBlock, openBlock } from "./block";

/** The weighted logistic log-likelihood and its derivatives, with the intercept first. Matrices are row-major. */
export interface Derivatives {
  logLikelihood: number;
  gradient: Float64Array;
  /** X'WX, where W holds wp(1 − p): the negative of the Hessian. */
  hessian: Float64Array;
  /** The meat of the sandwich estimator, for robust errors: the sum of w²(y − p)²xx' (HC0). */
  meat?: Float64Array;
}

/** Labelled rows whose predictors are written on demand. */
export interface LogisticRows {
  readonly rows: number;
  readonly columns: number;
  /** Writes rows `start` … `end` of a predictor to the start of `out`. */
  fill(column: number, start: number, end: number, out: Float64Array): void;
  /** For a predictor that is `values[codes[row]]`: saying so lets a kernel write it, several times as fast as `fill`. */
  coded?(column: number): { readonly codes: Uint16Array; readonly values: Float64Array } | undefined;
  /** 1 for bad and 0 for good, or the share that is bad. */
  readonly bad: Uint8Array | Float64Array;
  readonly weights?: Float64Array;
  /** Added to each row's log-odds. */
  readonly offset?: Float64Array;
  /** Taken from each predictor before use. */
  readonly centres?: ArrayLike<number>;
}

/** What `logisticDerivatives` sums. */
export interface DerivativeOptions {
  /** Also sums the sandwich estimator's `meat`. */
  readonly robust?: boolean;
  /** The weights count identical rows, so the sandwich takes w in place of w². */
  readonly frequencies?: boolean;
  /** False leaves `hessian` empty, which makes the pass O(rows × columns). */
  readonly curvature?: boolean;
  /** False when neither `coefficients` nor the result has an intercept. */
  readonly intercept?: boolean;
}

type Coded = ReturnType<NonNullable<LogisticRows["coded"]>>;

/** Codes are copied to the kernels for many blocks at once, since each copy has a cost of its own. */
const COPIED_ROWS = 8 * BLOCK_ROWS;

const bytesFor = (coded: Coded): number => (coded ? 2 * COPIED_ROWS + coded.values.byteLength : 0);

/** Lays out a coded predictor at an address. `codesFrom` is called for each block in turn. */
function placeCoded({ codes, values }: NonNullable<Coded>, buffer: ArrayBufferLike, at: number) {
  const [copied, table] = [new Uint16Array(buffer, at, COPIED_ROWS), at + 2 * COPIED_ROWS];
  new Float64Array(buffer, table).set(values);
  return {
    table,
    codesFrom(start: number): number {
      if (start % COPIED_ROWS > 0) return at + 2 * (start % COPIED_ROWS);
      const next = codes.subarray(start, start + COPIED_ROWS);
      copied.fill(0, next.length).set(next);
      return at;
    },
  };
}

/**
 * The logistic log-likelihood with its score and Fisher information, in one pass of O(rows × columns²). A row of
 * weight 0 counts for nothing, whatever it holds.
 *
 * @example
 * const rows: LogisticRows = {
 *   rows: 4,
 *   columns: 1,
 *   bad: Uint8Array.of(1, 0, 1, 0),
 *   fill: (column, start, end, out) => out.set([21, 32, 47, 63].slice(start, end)),
 * };
 * const { gradient, hessian } = logisticDerivatives(rows, [0, 0]);
 */
export function logisticDerivatives(
  data: LogisticRows,
  coefficients: ArrayLike<number>,
  { robust = false, frequencies = false, curvature = true, intercept = true }: DerivativeOptions = {},
): Derivatives {
  const first = intercept ? 1 : 0;
  const size = data.columns + first;
  const centres = Float64Array.from({ length: size }, (_, j) => data.centres?.[j - first] ?? 0);
  const names = ["weights", "bad", "logOdds", "residuals", "roots"] as const;
  const matrices = (["hessian", "meat"] as const).filter((name) => (name === "meat" ? robust : curvature));
  const coded = range(size).map((j) => (j < first ? undefined : data.coded?.(j - first)));
  const block = openBlock(size, names, matrices, size, sum(coded.map(bytesFor)));
  const { run, columns } = block;
  const { weights, bad, logOdds, residuals, roots } = block.scratch;
  let free = block.spare.byteOffset;
  const placed = coded.map((each) => {
    free += bytesFor(each);
    return each && placeCoded(each, block.spare.buffer, free - bytesFor(each));
  });
  const gradient = new Float64Array(size);
  let logLikelihood = 0;
  eachBlock(0, data.rows, data.weights, weights, (start, end, bytes) => {
    bad.values.set(data.bad.subarray(start, end));
    if (data.offset) logOdds.values.set(data.offset.subarray(start, end));
    else logOdds.values.fill(0);
    for (let j = 0; j < size; j++) {
      const { at, values } = columns[j];
      const known = placed[j];
      if (known) run.lookUp(at, bytes, centres[j], coefficients[j], logOdds.at, known.codesFrom(start), known.table);
      else {
        if (j < first) values.fill(1);
        else data.fill(j - first, start, end, values);
        if (coefficients[j] !== 0) run.addColumn(at, bytes, centres[j], coefficients[j], logOdds.at);
      }
    }
    logLikelihood += run.addLogistic(logOdds.at, bytes, bad.at, weights.at, residuals.at, roots.at);
    for (let j = 0; j < size; j++)
      gradient[j] += run.scaleColumn(columns[j].at, bytes, centres[j], roots.at, residuals.at);
    if (curvature) block.multiply("hessian", bytes);
    if (!robust) return;
    for (let i = 0; i < end - start; i++) {
      roots.values[i] &&= residuals.values[i] / (roots.values[i] * (frequencies ? Math.sqrt(weights.values[i]) : 1));
    }
    for (const column of columns) run.scaleColumn(column.at, bytes, 0, roots.at, roots.at);
    block.multiply("meat", bytes);
  });
  return {
    logLikelihood,
    gradient,
    hessian: curvature ? block.read("hessian") : new Float64Array(0),
    ...(robust && { meat: block.read("meat") }),
  };
}

/**
 * The logistic derivatives of all rows, as the sums of those of their parts, added in order.
 *
 * @example
 * const all = addDerivatives(parts.map((rows) => logisticDerivatives(rows, coefficients)));
 */
export function addDerivatives(parts: readonly Derivatives[]): Derivatives {
  return {
    logLikelihood: sum(parts.map((part) => part.logLikelihood)),
    gradient: sumOf(parts.map((part) => part.gradient)),
    hessian: sumOf(parts.map((part) => part.hessian)),
    ...(parts[0].meat && { meat: sumOf(parts.map((part) => part.meat as Float64Array)) }),
  };
}
