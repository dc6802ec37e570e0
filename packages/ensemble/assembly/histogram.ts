// A histogram has 256 cells for each column, of which the first `codeCount` and the missing values' are used. Columns
// are sorted by that count and scanned in fours, so each is kept clean as far as the last of its four.
import { prefetch } from "./prefetch";
import { MISSING_BIN } from "./split";

/** Bytes from one column's cells to the next's. The extra cache line keeps columns out of each other's cache sets. */
export const SPAN: usize = 2112;
/** A row's record is its i64 of gradients and then its codes, so that a scattered row costs one cache miss. */
const CODES: usize = 8;
/** Rows are taken in blocks whose records stay in the first-level cache while each few columns are summed. */
const BLOCK: usize = 256 * 4;

/** Copies codes that lie column after column into records. The number of columns is a multiple of four. */
export function interleave(records: usize, stride: usize, columns: usize, codes: usize, rows: usize): void {
  for (let start: usize = 0; start < rows; start += 256) {
    const end = min(start + 256, rows);
    for (let column: usize = 0; column < columns; column += 4) {
      for (let row = start, at = codes + column * rows + start; row < end; row++, at++) {
        const low = <u32>load<u8>(at) | ((<u32>load<u8>(at + rows)) << 8);
        const high = <u32>load<u8>(at + rows * 2) | ((<u32>load<u8>(at + rows * 3)) << 8);
        store<u32>(records + row * stride + column, low | (high << 16), CODES);
      }
    }
  }
}

/** The bytes that a column's ordinary codes use. `columns` has two i32s for each: this count, signed, and a trend. */
export function usedBytes(columns: usize, column: i32): usize {
  return (<usize>abs(load<i32>(columns + (column << 3)))) << 3;
}

export function clearHistogram(histogram: usize, columns: usize, from: i32, to: i32): void {
  const zero = i64x2.splat(0);
  for (let column = from; column < to; column++) {
    const cells = histogram + column * SPAN;
    const end = cells + usedBytes(columns, column | 3);
    for (let at = cells; at < end; at += 64) {
      v128.store(at, zero);
      v128.store(at, zero, 16);
      v128.store(at, zero, 32);
      v128.store(at, zero, 48);
    }
    store<i64>(cells, 0, MISSING_BIN * 8);
  }
}

/** Adds `other` to a histogram, or with a `sign` of −1 subtracts it. */
export function combineHistograms(histogram: usize, other: usize, sign: i32, columns: usize, from: i32, to: i32): void {
  const signs = i32x4.splat(sign);
  for (let column = from; column < to; column++) {
    const cells = histogram + column * SPAN;
    const others = other + column * SPAN;
    const missing = load<i64>(cells, MISSING_BIN * 8) + load<i64>(others, MISSING_BIN * 8) * sign;
    const size = usedBytes(columns, column | 3);
    for (let at: usize = 0; at < size; at += 32) {
      v128.store(cells + at, i32x4.add(v128.load(cells + at), i32x4.mul(v128.load(others + at), signs)));
      v128.store(cells + at, i32x4.add(v128.load(cells + at, 16), i32x4.mul(v128.load(others + at, 16), signs)), 16);
    }
    store<i64>(cells, missing, MISSING_BIN * 8);
  }
}

/**
 * Adds the listed rows to columns `from` … `to` − 1, which are multiples of four. `far` rows are fetched ahead. If there
 * is a list of `drawn` columns, only those are filled: ascending i32s, of which the last is past every column.
 */
export function fillHistogram(
  histogram: usize,
  from: i32,
  to: i32,
  records: usize,
  stride: usize,
  rows: usize,
  count: i32,
  far: bool,
  drawn: usize,
): void {
  const first = drawn ? placeOf(drawn, from) : 0;
  const past = drawn ? placeOf(first, to) : 0;
  if (drawn && first === past) return;
  const last = rows + ((<usize>count) << 2);
  for (let start = rows; start < last; start += BLOCK) {
    const end = min(start + BLOCK, last);
    if (far) prefetch(records, stride, CODES + to - 1, start, end);
    if (drawn) {
      let list = first;
      for (; list + 16 <= past; list += 16) fillListed<i32>(histogram, list, records, stride, start, end);
      for (; list < past; list += 4) fillListed<i8>(histogram, list, records, stride, start, end);
    } else {
      let column = from;
      for (; column + 8 <= to && column + 12 !== to; column += 8)
        fillColumns<i16>(histogram + column * SPAN, column, records, stride, start, end);
      if (column + 12 === to) fillColumns<i32>(histogram + column * SPAN, column, records, stride, start, end);
      else if (column < to) fillColumns<i8>(histogram + column * SPAN, column, records, stride, start, end);
    }
  }
}

/** The first place in an ascending list of columns that holds `column` or a later one. */
function placeOf(list: usize, column: i32): usize {
  let at = list;
  while (load<i32>(at) < column) at += 4;
  return at;
}

function addOne(cells: usize, code: usize, word: i64): void {
  const cell = cells + ((<usize>load<u8>(code, CODES)) << 3);
  store<i64>(cell, load<i64>(cell) + word);
}

/** Fills as many of the listed columns as a `Width` has bytes: one or four. */
function fillListed<Width>(
  histogram: usize,
  list: usize,
  records: usize,
  stride: usize,
  start: usize,
  end: usize,
): void {
  const a = <usize>load<u32>(list);
  const b = <usize>load<u32>(list, 4);
  const c = <usize>load<u32>(list, 8);
  const d = <usize>load<u32>(list, 12);
  const ofA = histogram + a * SPAN;
  const ofB = histogram + b * SPAN;
  const ofC = histogram + c * SPAN;
  const ofD = histogram + d * SPAN;
  let at = start;
  do {
    const record = records + load<u32>(at) * stride;
    const word = load<i64>(record);
    addOne(ofA, record + a, word);
    if (sizeof<Width>() > 1) {
      addOne(ofB, record + b, word);
      addOne(ofC, record + c, word);
      addOne(ofD, record + d, word);
    }
    at += 4;
  } while (at < end);
}

function addFour(cells: usize, codes: usize, word: i64): void {
  const a = cells + ((<usize>load<u8>(codes, CODES)) << 3);
  const b = cells + ((<usize>load<u8>(codes, CODES + 1)) << 3);
  const c = cells + ((<usize>load<u8>(codes, CODES + 2)) << 3);
  const d = cells + ((<usize>load<u8>(codes, CODES + 3)) << 3);
  store<i64>(a, load<i64>(a) + word);
  store<i64>(b, load<i64>(b, SPAN) + word, SPAN);
  store<i64>(c, load<i64>(c, SPAN * 2) + word, SPAN * 2);
  store<i64>(d, load<i64>(d, SPAN * 3) + word, SPAN * 3);
}

/** Fills four, eight or twelve columns, for a `Width` of one, two or four bytes. */
function fillColumns<Width>(
  cells: usize,
  column: usize,
  records: usize,
  stride: usize,
  start: usize,
  end: usize,
): void {
  let at = start;
  do {
    const record = records + load<u32>(at) * stride;
    const word = load<i64>(record);
    addFour(cells, record + column, word);
    if (sizeof<Width>() > 1) addFour(cells + SPAN * 4, record + column + 4, word);
    if (sizeof<Width>() > 2) addFour(cells + SPAN * 8, record + column + 8, word);
    at += 4;
  } while (at < end);
}
