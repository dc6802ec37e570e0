import { readCategory } from "@scorecard/runtime";
import { gather } from "@scorecard/table";
import { readDisk } from "../input/disk";
import {
  type Block,
  type CellPart,
  cellsIn,
  type Layout,
  type Part,
  type StoredPart,
  type TextPart,
} from "../input/raw-table";
import { type NumberStyle, scanCell, sizeOf, WORD } from "../parse/numbers";
import { generalBlock } from "./delimited";
import { BACKSLASH, unescapedBlock } from "./escapes";
import { jsonLinesBlock } from "./json-lines";
import { regularBlock } from "./regular-block";

let scratch = new Uint8Array(0);

/** A part's text, which lasts until this thread loads the next. */
function loadPart({ file, start, length, firstLine, size }: StoredPart): TextPart {
  if (scratch.length < length) scratch = new Uint8Array(2 * length);
  return { bytes: readDisk(file, start, scratch.subarray(0, length)), firstLine, size };
}

function cellBlock({ lines, columns }: CellPart): Block {
  return {
    lines,
    problems: new Map(),
    distinct: (j) => ("indices" in columns[j] ? columns[j] : undefined),
    column(j) {
      const column = columns[j];
      return "indices" in column ? cellsIn(column) : column;
    },
  };
}

export function blockOf(part: Part, layout: Layout): Block {
  if ("file" in part) return blockOf(loadPart(part), layout);
  if ("columns" in part) return cellBlock(part);
  const { dialect } = layout;
  if (!dialect) return jsonLinesBlock(part, layout);
  const block = regularBlock(part, layout, dialect) ?? generalBlock(part, layout, dialect);
  return dialect.escapes && part.bytes.includes(BACKSLASH) ? unescapedBlock(block, dialect.escapes) : block;
}

/** Reads a column into `values` from `at` on, and gives what it shows. After a word, the values mean nothing. */
export function scanNumbers(block: Block, column: number, style: NumberStyle, values: Float64Array, at = 0): number {
  if (block.scan) return block.scan(column, style, values, at);
  const distinct = block.distinct?.(column);
  if (!distinct) return scanCells(block.column(column), style, values, at);
  const numbers = new Float64Array(distinct.cells.length);
  const evidence = scanCells(distinct.cells, style, numbers, 0);
  if (!(evidence & WORD)) gather(numbers, distinct.indices, values.subarray(at));
  return evidence;
}

function scanCells(cells: ArrayLike<unknown>, style: NumberStyle, values: Float64Array, at: number): number {
  if (cells instanceof Float64Array) {
    if (cells !== values) values.set(cells, at);
    return 0;
  }
  let evidence = 0;
  for (let i = 0; i < cells.length && !(evidence & WORD); i++) {
    const cell = cells[i];
    if (typeof cell === "number") {
      values[at + i] = cell;
      evidence |= sizeOf(cell);
    } else evidence = scanCell(readCategory(cell ?? null) ?? "", style, evidence, values, at + i);
  }
  return evidence;
}
