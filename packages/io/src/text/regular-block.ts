import {
  type Block,
  type Dialect,
  type DistinctCells,
  isBlank,
  type Layout,
  rowNumbers,
  type TextPart,
} from "../input/raw-table";
import { kernelFlags, type NumberStyle, scanCell, WORD } from "../parse/numbers";
import { decodePart } from "./decode";
import { kernels, loadText } from "./kernels";

/** What the kernel's survey of a text finds. */
const [HAS_QUOTE, HAS_PADDED_QUOTE, IS_NOT_ASCII] = [1, 2, 4];
/** So many cells of a part are decoded one by one, before it pays to decode all of it. */
const FEW_CELLS = 64;

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

const withoutByteOrderMark = (bytes: Uint8Array): Uint8Array =>
  bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;

/**
 * The cells of a part in which every line is one row of the right width, and nothing otherwise. They are found and
 * read in the kernels' memory, so the block is good only until this thread makes the next.
 */
export function regularBlock(
  part: TextPart,
  layout: Layout,
  { width, delimiter, newline }: Dialect,
): Block | undefined {
  const { firstLine, size: rows } = part;
  if (rows === 0 || width < Math.max(2, layout.names.length) || delimiter === " " || part.bytes.length < rows * width)
    return;
  if (layout.skipLines.some((line) => line >= firstLine && line < firstLine + rows)) return;

  const bits = 33 - Math.clz32(rows);
  const { run } = kernels();
  const { at, buffer, bytes } = loadText(withoutByteOrderMark(part.bytes), {
    spans: (rows * width + 64) * 8,
    values: rows * 8,
    known: rows * 8,
    slots: 4 << bits,
    joined: part.bytes.length + 32,
  });
  const [from, stride, lineEnd] = [bytes.byteOffset, width * 8, newline.charCodeAt(0)];
  const after = new Uint8Array(buffer, from + bytes.length, 32).fill(0);
  const found = run.survey(from, bytes.length);
  if (found & IS_NOT_ASCII) decodePart({ bytes, firstLine }, layout, newline);
  // Spaces before an opening quote are for the general reader to take away.
  if (found & HAS_PADDED_QUOTE) return;
  after[0] = lineEnd;
  const shape = [rows, width, delimiter.charCodeAt(0), lineEnd, at.spans];
  const length = bytes.length + Number(bytes.at(-1) !== lineEnd);
  const filled = found & HAS_QUOTE ? run.splitQuoted(from, ...shape) : run.splitPlain(from, length, ...shape);
  if (filled < (layout.keepEmpty ? 0 : rows)) return;

  const spans = new Int32Array(buffer, at.spans, rows * width * 2);
  const numbers = new Float64Array(buffer, at.values, rows);
  let text: string | undefined;
  let decoded = 0;

  function cellAt(row: number, position: number): string {
    const span = 2 * (row * width + position);
    // Spans count bytes, which are characters only in ASCII.
    if (++decoded === FEW_CELLS && !(found & IS_NOT_ASCII)) text = decoder.decode(bytes);
    return text?.slice(spans[span], spans[span + 1]) ?? decoder.decode(bytes.subarray(spans[span], spans[span + 1]));
  }

  /** The cells of so many spans, which lie `step` bytes apart from an address on. */
  function cellsAt(first: number, step: number, count: number): string[] {
    const size = run.joinCells(from, first, step, count, lineEnd, at.joined);
    return decoder.decode(new Uint8Array(buffer, at.joined, size)).split(newline);
  }
  const column = (position: number): string[] => cellsAt(at.spans + position * 8, stride, rows);

  function scan(position: number, style: NumberStyle, values: Float64Array, offset: number): number {
    const flags = kernelFlags(style);
    const first = at.spans + position * 8;
    let evidence = 0;
    let missing = 0;
    for (let row = 0; row < rows && !(evidence & WORD); row++) {
      const stop = run.scanPlain(from, first, stride, row, rows, at.values, evidence, missing, ...flags);
      row = stop >>> 9;
      evidence = row < rows ? scanCell(cellAt(row, position), style, stop & 511, numbers, row) : stop & 511;
      if (Number.isNaN(numbers[row])) missing = first + row * stride;
    }
    if (!(evidence & WORD)) values.set(numbers, offset);
    return evidence;
  }

  function distinct(position: number): DistinctCells {
    const count = run.intern(from, at.spans + position * 8, stride, rows, at.values, at.known, at.slots, bits);
    return { cells: cellsAt(at.known, 8, count), indices: new Int32Array(buffer, at.values, rows) };
  }

  for (let spare = layout.names.length; spare < width; spare++) if (!column(spare).every(isBlank)) return;
  return {
    lines: rowNumbers(rows, firstLine),
    problems: new Map(),
    column,
    scan,
    distinct,
  };
}
