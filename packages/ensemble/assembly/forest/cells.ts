// The class weights of a node for each code of a few columns. A cell is an i32 count of rows and then an i32 weight for
// each class, in whole vectors. Every cell and mark is zero between searches.
import { MISSING_BIN } from "../split";
import { cellSize, cells, codes, labels, order, rowCells, rowCount, seen } from "./node";

/** Columns that are summed in one pass over the rows, each in its own table of 256 cells. */
export const TABLES: i32 = 4;
/** Bytes after each table, which keep the tables out of each other's cache sets. */
const PADDING: usize = 320;
const SPAN: usize = 16 * 256 + PADDING;

export function tableOf(table: i32): usize {
  return cells + table * (cellSize * 256 + PADDING);
}

/** Sums the rows into a table for each of the `width` columns that are listed at `columns`. */
export function fillCells(columns: usize, width: i32, rows: usize, count: i32): void {
  const end = rows + ((<usize>count) << 2);
  if (cellSize > 16)
    for (let table = 0; table < width; table++) fillClasses(table, columnAt(columns, table), rows, end);
  else if (width === 4) fillVectors<i64>(columns, rows, end);
  else if (width === 3) fillVectors<i32>(columns, rows, end);
  else if (width === 2) fillVectors<i16>(columns, rows, end);
  else fillVectors<i8>(columns, rows, end);
}

function columnAt(columns: usize, table: i32): usize {
  return codes + load<u32>(columns + (table << 2)) * rowCount;
}

/** For cells of one vector. It fills one, two, three or four tables, for a `Width` of one, two, four or eight bytes. */
function fillVectors<Width>(columns: usize, rows: usize, end: usize): void {
  const a = columnAt(columns, 0);
  const b = columnAt(columns, 1);
  const c = columnAt(columns, 2);
  const d = columnAt(columns, 3);
  const tables = cells;
  const marks = seen;
  let at = rows;
  let from = rowCells;
  do {
    const row = load<u32>(at);
    const own = v128.load(from);
    addVector(tables, marks, load<u8>(a + row), own);
    if (sizeof<Width>() > 1) addVector(tables + SPAN, marks + 256, load<u8>(b + row), own);
    if (sizeof<Width>() > 2) addVector(tables + SPAN * 2, marks + 512, load<u8>(c + row), own);
    if (sizeof<Width>() > 4) addVector(tables + SPAN * 3, marks + 768, load<u8>(d + row), own);
    at += 4;
    from += 16;
  } while (at < end);
}

function addVector(table: usize, marks: usize, code: usize, own: v128): void {
  const cell = table + (code << 4);
  v128.store(cell, i32x4.add(v128.load(cell), own));
  store<u8>(marks + code, 255);
}

function fillClasses(table: i32, column: usize, rows: usize, end: usize): void {
  const first = tableOf(table);
  for (let at = rows, from = rowCells; at < end; at += 4, from += 16) {
    const row = load<u32>(at);
    const code = <usize>load<u8>(column + row);
    const cell = first + code * cellSize;
    const weight = cell + ((<usize>load<u8>(labels + row)) << 2);
    store<i32>(cell, load<i32>(cell) + load<i32>(from));
    store<i32>(weight, load<i32>(weight, 4) + load<i32>(from, 4), 4);
    store<u8>(seen + (table << 8) + code, 255);
  }
}

/** The marks of 16 codes as bits. Reading clears them. */
function takeMarks(at: usize): u64 {
  const bits = i8x16.bitmask(v128.load(at));
  v128.store(at, i32x4.splat(0));
  return <u64>bits;
}

/** Writes the codes that occur in a table to `order`, ascending, and returns their number. */
export function listCodes(table: i32, codeCount: i32): i32 {
  const marks = seen + (table << 8);
  let to = order;
  for (let base = 0; base < codeCount; base += 64) {
    const at = marks + base;
    let bits = takeMarks(at) | (takeMarks(at + 16) << 16) | (takeMarks(at + 32) << 32) | (takeMarks(at + 48) << 48);
    for (; bits; bits &= bits - 1) store<u8>(to++, base + <i32>ctz(bits));
  }
  if (load<u8>(marks + MISSING_BIN)) {
    store<u8>(marks + MISSING_BIN, 0);
    store<u8>(to++, MISSING_BIN);
  }
  return <i32>(to - order);
}

/** Clears the cells of the `present` codes in `order`. */
export function clearCells(first: usize, present: i32): void {
  const size = cellSize;
  const zero = i32x4.splat(0);
  const end = order + present;
  for (let part = first; part < first + size; part += 16) {
    let at = order;
    do v128.store(part + <usize>load<u8>(at) * size, zero);
    while (++at < end);
  }
}
