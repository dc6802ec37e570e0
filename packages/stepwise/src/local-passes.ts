// The loops of a local model, on a memory that threads share. Each is cut into parts whose results do not depend on
// how many there are.
import { type Kernels, sharedKernels, teamTask } from "@scorecard/numerics";
import { inFours } from "@scorecard/ols/parts";
import { KERNELS } from "./kernels.generated";

/** The kernels of assembly/, whose arguments are all addresses, lengths and numbers. */
export type Run = Record<
  "addColumn" | "addLogistic" | "addSingleRows" | "addVectors" | "dotSingleRows" | "weightedDot",
  (...args: number[]) => number
>;

export const openKernels = /* @__PURE__ */ sharedKernels<Run>(KERNELS);

/** Rows are read twice while they are still in cache, in groups of about this many bytes and at least 8 rows. */
const GROUP_BYTES = 24_000;
/** Single-precision sums are moved to double precision after this many rows. */
const CHUNK = 512;
/** Influences that share a pass. */
export const BATCH = 8;

/** What the threads do next. `solve` and `addToInverse` take a length, and the two on influences a count of `places`. */
export const PASS = { differentiate: 0, hessianTimes: 1, influences: 2, addToInfluences: 3, solve: 4, addToInverse: 5 };

/** `atOrigin` and `now` are curvatures, wp(1 − p), and `mirrored` is atOrigin² / now. */
const BY_ROW = [
  "weights",
  "bad",
  "logOdds",
  "residuals",
  "atOrigin",
  "now",
  "mirrored",
  "combined",
  "factors",
] as const;
type Doubles =
  | (typeof BY_ROW)[number]
  | "command"
  | "input"
  | "output"
  | "places"
  | "multiples"
  | "inverse"
  | "influences"
  | "logLikelihoods";
type Singles = "vector" | "sums" | "matrix";

export interface Layout {
  /** The columns, in fours. */
  readonly stride: number;
  /** The rows, with some of weight 0 to fill the last group. */
  readonly length: number;
  readonly chunks: number;
  readonly at: Record<Doubles | Singles, number>;
  readonly counts: { readonly doubles: Record<Doubles, number>; readonly singles: Record<Singles, number> };
}

export function layOut({ reserve }: Kernels<Run>, rows: number, size: number): Layout {
  const [length, stride] = [Math.ceil(rows / 8) * 8, inFours(size)];
  const chunks = Math.ceil(length / CHUNK);
  const doubles = {
    ...(Object.fromEntries(BY_ROW.map((name) => [name, length])) as Record<(typeof BY_ROW)[number], number>),
    ...{ command: 3, input: stride, output: stride, places: size, multiples: stride, logLikelihoods: chunks },
    ...{ inverse: stride * stride, influences: size * length },
  };
  const singles = { vector: BATCH * stride, sums: chunks * stride, matrix: length * stride };
  const inBytes = (counts: object, each: number) => Object.entries(counts).map(([name, n]) => [name, each * n]);
  const { at } = reserve<Doubles | Singles>(Object.fromEntries([...inBytes(doubles, 8), ...inBytes(singles, 4)]));
  return { stride, length, chunks, at, counts: { doubles, singles } };
}

export interface Views {
  readonly doubles: Record<Doubles, Float64Array>;
  readonly singles: Record<Singles, Float32Array>;
}

export function viewsOf({ buffer }: WebAssembly.Memory, { at, counts }: Layout): Views {
  const views = (of: object, Type: typeof Float64Array | typeof Float32Array) =>
    Object.fromEntries(Object.entries(of).map(([name, n]) => [name, new Type(buffer, at[name as Doubles], n)]));
  return { doubles: views(counts.doubles, Float64Array), singles: views(counts.singles, Float32Array) } as Views;
}

/** Gives the function that does one part of the pass that `command` holds: its kind, its parts and its argument. */
export function passRunner({ run, memory }: Kernels<Run>, layout: Layout): (part: number) => void {
  const { at, stride, length, chunks } = layout;
  const { doubles, singles } = viewsOf(memory, layout);
  const { command, combined, logOdds, residuals, factors, now, places, multiples, input } = doubles;
  const bytes = 4 * stride;
  const group = 8 * Math.max(1, Math.floor(GROUP_BYTES / bytes / 8));

  /** Turns changes of log-odds into changes of the residuals, and gives the rows' log-likelihood. */
  function addLogistic(start: number, end: number): number {
    for (let row = start; row < end; row++) combined[row] += logOdds[row];
    const by = 8 * start;
    const sum = run.addLogistic(
      at.combined + by,
      8 * end - by,
      at.bad + by,
      at.weights + by,
      at.factors + by,
      at.now + by,
    );
    for (let row = start; row < end; row++) {
      factors[row] -= residuals[row];
      now[row] *= now[row];
    }
    return sum;
  }

  /** Combines each row by the vector, turns that into a factor, and sums the rows by their factors. */
  function sumChunk(chunk: number, isLogistic: boolean): void {
    const last = Math.min(length, (chunk + 1) * CHUNK);
    let logLikelihood = 0;
    singles.sums.fill(0, chunk * stride, (chunk + 1) * stride);
    for (let start = chunk * CHUNK; start < last; start += group) {
      const end = Math.min(last, start + group);
      run.dotSingleRows(at.matrix + start * bytes, bytes, end - start, at.vector, at.combined + 8 * start);
      if (isLogistic) logLikelihood += addLogistic(start, end);
      else for (let row = start; row < end; row++) factors[row] = combined[row] * now[row];
      run.addSingleRows(at.matrix + start * bytes, bytes, end - start, at.factors + 8 * start, at.sums + chunk * bytes);
    }
    doubles.logLikelihoods[chunk] = logLikelihood;
  }

  function writeInfluences(from: number, to: number, count: number): void {
    for (let start = from; start < to; start += group) {
      const rows = Math.min(group, to - start);
      for (let i = 0; i < count; i++)
        run.dotSingleRows(at.matrix + start * bytes, bytes, rows, at.vector + i * bytes, places[i] + 8 * start);
    }
  }

  return (part) => {
    const [kind, parts, count] = command;
    const shareOf = (all: number): number[] => [part, part + 1].map((end) => Math.round((all * end) / parts));
    if (kind === PASS.solve || kind === PASS.addToInverse) {
      // The inverse is symmetric, so a part of its columns gives the same part of a product.
      const [from, to] = shareOf(inFours(count) / 4).map((fours) => 32 * fours);
      if (kind === PASS.solve)
        run.addVectors(at.inverse + from, 8 * stride, to - from, count, at.input, at.output + from);
      else
        for (let i = 0; i < count; i++)
          if (input[i] !== 0)
            run.addColumn(at.input + from, to - from, 0, multiples[i], at.inverse + 8 * i * stride + from);
      return;
    }
    const [first, last] = shareOf(chunks);
    const [from, to] = [first, last].map((chunk) => Math.min(length, chunk * CHUNK));
    if (kind === PASS.influences) writeInfluences(from, to, count);
    else if (kind === PASS.addToInfluences)
      // The first place is that of the influence to add.
      for (let i = 1; i < count; i++)
        run.addColumn(places[0] + 8 * from, 8 * (to - from), 0, multiples[i], places[i] + 8 * from);
    else for (let chunk = first; chunk < last; chunk++) sumChunk(chunk, kind === PASS.differentiate);
  };
}

export const passOnWorker = /* @__PURE__ */ teamTask(
  "stepwise/passOnWorker",
  ({ memory, layout }: { memory: WebAssembly.Memory; layout: Layout }) => passRunner(openKernels(memory), layout),
);
