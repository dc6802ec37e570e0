import { CAN_SHARE, type Context, INLINE, slabAllocator } from "@scorecard/numerics";
import { checkMemory } from "../input/limits";
import { type Part, type RawTable, THREADED_BYTES, textBytes } from "../input/raw-table";
import { type Pass, type Scan, type ScanInput, scanPart } from "./scan";

/** About what a distinct text takes on the heap besides its characters. */
const LEVEL_BYTES = 80;

/** Short columns share buffers of about this many numbers. */
const SLAB_VALUES = 2 ** 19;

/** Buffers for so many columns. The system backs only what is written to. */
export function columnBuffers<C extends typeof Float64Array | typeof Int32Array>(
  type: C,
  columns: number,
  rows: number,
): C["prototype"][] {
  const cut = slabAllocator(type, Math.min(columns, Math.ceil(SLAB_VALUES / rows)) * rows);
  return Array.from({ length: columns }, () => cut(rows));
}

/** Takes in every part. A long text starts the workers on empty jobs, so that they load while it is read. */
export async function gatherParts({ layout, windows }: RawTable, { pool, signal }: Context): Promise<Part[]> {
  const parts: Part[] = [];
  let started = false;
  for await (const window of windows) {
    signal?.throwIfAborted();
    parts.push(...window);
    if (!CAN_SHARE || !pool || started || textBytes(parts) <= THREADED_BYTES) continue;
    const chosen = Array.from({ length: pool.threads }, () => []);
    await pool.map(
      scanPart,
      { layout, parts: [], offsets: [], lines: new Int32Array(0), plans: [], chosen },
      pool.threads,
    );
    started = true;
  }
  return parts;
}

/** Scans the parts, on threads if there is enough text and they can write to the same columns. */
export async function runPass(input: ScanInput, { pool, signal, onProgress }: Context, heap?: number): Promise<Pass> {
  const total = input.parts.length;
  const threads = (CAN_SHARE && textBytes(input.parts) > THREADED_BYTES && pool) || INLINE;
  let done = 0;
  let held = 0;
  const onResult = ({ texts }: Scan): void => {
    for (const levels of texts.values()) for (const level of levels) held += level.length + LEVEL_BYTES;
    checkMemory(input.layout.name, held, heap);
    onProgress?.({ stage: "Reading", done: ++done, total });
  };
  return { ...input, scans: await threads.map(scanPart, input, total, { signal, onResult }) };
}

/** Closes the holes that blank lines and quoted line breaks left between the parts. */
export function compact<T extends Float64Array | Int32Array>(values: T, { scans, offsets }: Pass): T {
  let end = 0;
  for (const [index, { rows }] of scans.entries()) {
    if (offsets[index] !== end) values.copyWithin(end, offsets[index], offsets[index] + rows);
    end += rows;
  }
  return values.subarray(0, end) as T;
}
