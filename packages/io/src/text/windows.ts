import { allocate } from "@scorecard/numerics";
import type { InputError } from "@scorecard/runtime";
import type { Where } from "@scorecard/table";
import type { Chunks } from "../input/bytes";
import type { DiskFile } from "../input/disk";
import { LIMITS, megabytes } from "../input/limits";
import type { Layout, StoredPart, TextPart } from "../input/raw-table";
import { errorAt } from "../parse/problem";
import { kernels, loadText } from "./kernels";
import { QUOTE, quotedEnd } from "./quotes";

/** In a stream, few enough that the strings of a part die young. Reading makes few strings, and gains by fewer parts. */
const [STREAM_PART_BYTES, PART_BYTES] = [2 ** 17, 2 ** 20];
/** The last window holds at least this much of the text, so that it has all of any footer. */
const TAIL_BYTES = 2 ** 15;
const PART_BYTES_PER_COLUMN = 128;

/** How many windows of a stream may be in use at once. Their memory is then used again. */
const LIVE_WINDOWS = 2;

/** The bytes as Node's Buffer, whose `indexOf` is 50 times as fast. A browser has none. */
const searchable = (bytes: Uint8Array): Uint8Array =>
  globalThis.Buffer?.from(bytes.buffer, bytes.byteOffset, bytes.length) ?? bytes;

function countLines(bytes: Uint8Array, newline: number): number {
  const lines = kernels().run.countByte(loadText(bytes).bytes.byteOffset, bytes.length, newline);
  return bytes.at(-1) === newline ? lines : lines + 1;
}

/** Cuts whole rows off the front of `bytes`, in parts. At the end of the file it takes everything. */
function cutParts(
  bytes: Uint8Array,
  firstLine: number,
  { dialect, names }: Layout,
  last: boolean,
  size: number,
): TextPart[] {
  const newline = (dialect?.newline ?? "\n").charCodeAt(0);
  const least = Math.max(size, names.length * PART_BYTES_PER_COLUMN);
  const parts: TextPart[] = [];
  for (let rest = searchable(bytes), line = firstLine; rest.length > 0; ) {
    let end = rest.indexOf(newline, least) + 1 || rest.lastIndexOf(newline) + 1;
    if (dialect && rest.subarray(0, end).includes(QUOTE)) {
      end = quotedEnd(rest, least, newline, dialect.delimiter.charCodeAt(0));
    }
    if (end === 0 && !last) break;
    const part = rest.subarray(0, end || rest.length);
    const lines = countLines(part, newline);
    parts.push({ bytes: part, firstLine: line, size: lines });
    line += lines;
    rest = rest.subarray(part.length);
  }
  return parts;
}

/**
 * Gathers a stream into windows and cuts each into parts that end with a row. To "hold" them, they all stay valid, in
 * shared memory. In a "stream" only the last `LIVE_WINDOWS` do, and memory is constant. So it is in an "index", whose
 * bytes no other thread sees. `finish` may shorten the last window.
 */
export async function* textWindows(
  chunks: Chunks,
  layout: Layout,
  firstLine: number,
  use: "hold" | "stream" | "index",
  finish = (parts: TextPart[]) => parts,
): AsyncGenerator<TextPart[]> {
  const size = use === "stream" ? STREAM_PART_BYTES : PART_BYTES;
  const ring: Uint8Array[] = [];
  let turn = 0;
  const nextWindow = (): Uint8Array => {
    const slot = turn++ % LIVE_WINDOWS;
    const length = LIMITS.rowBytes + TAIL_BYTES;
    if (use === "hold" || !ring[slot])
      ring[slot] = use === "index" ? new Uint8Array(length) : allocate(Uint8Array, length);
    return ring[slot];
  };
  let [window, filled, line] = [nextWindow(), 0, firstLine];
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + window.length - filled);
      window.set(piece, filled);
      at += piece.length;
      filled += piece.length;
      if (filled < window.length) continue;
      const parts = cutParts(window.subarray(0, LIMITS.rowBytes), line, layout, false, size);
      if (parts.length === 0) throw longRow(layout, line);
      yield parts;
      const rest = window.subarray(parts.reduce((sum, part) => sum + part.bytes.length, 0));
      line = parts.reduce((sum, part) => sum + part.size, line);
      window = nextWindow();
      window.set(rest);
      filled = rest.length;
    }
  }
  yield finish(cutParts(window.subarray(0, filled), line, layout, true, size));
}

/** The places in a file of the parts that follow its byte `start`. */
export async function* storedWindows(
  windows: AsyncIterable<TextPart[]>,
  file: DiskFile,
  start: number,
): AsyncGenerator<StoredPart[]> {
  let end = start;
  for await (const parts of windows) {
    yield parts.map(({ bytes: { length }, firstLine, size }) => {
      end += length;
      return { file, start: end - length, length, firstLine, size };
    });
  }
}

export function longRow(layout: Where, line: number): InputError {
  const cause = `the row passes the limit of ${megabytes(LIMITS.rowBytes)}`;
  return errorAt(layout, line, { cause, remedy: "Is a quote left open?" });
}
