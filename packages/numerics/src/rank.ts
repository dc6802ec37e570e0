const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** Where the next pair of each digit goes. */
const next = /* @__PURE__ */ new Int32Array(DIGITS);

function countDigits(pairs: Int32Array, shift: number): void {
  for (let i = 0; i < pairs.length; i += 2) next[(pairs[i] >>> shift) & (DIGITS - 1)] += 2;
}

function placePairs(pairs: Int32Array, shift: number, sorted: Int32Array): void {
  for (let digit = 0, start = 0; digit < DIGITS; digit++) {
    const size = next[digit];
    next[digit] = start;
    start += size;
  }
  for (let i = 0; i < pairs.length; i += 2) {
    const key = pairs[i];
    const digit = (key >>> shift) & (DIGITS - 1);
    const at = next[digit];
    next[digit] = at + 2;
    sorted[at] = key;
    sorted[at + 1] = pairs[i + 1];
  }
}

/** Sorts pairs of an unsigned key and a row by the key, in three stable passes. */
function sortPairs(given: Int32Array): Int32Array {
  let pairs = given;
  let sorted: Int32Array = new Int32Array(pairs.length);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    next.fill(0);
    countDigits(pairs, shift);
    if (next[(pairs[0] >>> shift) & (DIGITS - 1)] === pairs.length) continue;
    placePairs(pairs, shift, sorted);
    [pairs, sorted] = [sorted, pairs];
  }
  return pairs;
}

/** Each row that is not missing, after the upper half of its value's bits, changed so that it sorts as the value does. */
function keyedRows(values: Float64Array): Int32Array {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const pairs = new Int32Array(words.length);
  let end = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    const high = values[row] === 0 ? 0 : words[2 * row + 1];
    pairs[end++] = high ^ ((high >> 31) | (1 << 31));
    pairs[end++] = row;
  }
  return pairs.subarray(0, end);
}

/** Up to this many values, an insertion sort is quicker than any other. */
const FEW = 24;

/** Sorts the values from `start` to `end`, which share a key, and their rows with them. */
function sortRun(pairs: Int32Array, sorted: Float64Array, start: number, end: number): void {
  if (end - start <= FEW) {
    for (let i = start + 1; i < end; i++) {
      const value = sorted[i];
      const row = pairs[2 * i + 1];
      let at = i;
      for (; at > start && sorted[at - 1] > value; at--) {
        sorted[at] = sorted[at - 1];
        pairs[2 * at + 1] = pairs[2 * at - 1];
      }
      sorted[at] = value;
      pairs[2 * at + 1] = row;
    }
    return;
  }
  const [own, rows] = [sorted.slice(start, end), pairs.slice(2 * start, 2 * end)];
  const run = sorted.subarray(start, end).sort();
  const placed = new Int32Array(own.length);
  for (let i = 0; i < own.length; i++) {
    let low = 0;
    for (let high = own.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (run[middle] < own[i]) low = middle + 1;
      else high = middle;
    }
    pairs[2 * (start + low + placed[low]++) + 1] = rows[2 * i + 1];
  }
}

type Ranking = { distinct: Float64Array; ranks: Int32Array };

// Each long loop has a function to itself. V8 compiles a loop while it runs, and would start again at what follows it.

/** Widens an extent to hold the values, unless one is not whole. */
function spansWholeNumbers(values: Float64Array, extent: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value > Math.floor(value)) return false;
    if (value < extent[0]) extent[0] = value;
    if (value > extent[1]) extent[1] = value;
  }
  return true;
}

/** Writes each value's distance from `origin` as its place, and marks that place. NaN has place 0. */
function markPlaces(values: Float64Array, origin: number, places: Int32Array, marks: Int32Array): void {
  for (let row = 0; row < values.length; row++) {
    places[row] = values[row] - origin + 1;
    marks[places[row]] = 1;
  }
}

function renumber(places: Int32Array, ranks: Int32Array): void {
  for (let row = 0; row < places.length; row++) places[row] = ranks[places[row]];
}

/** A counting sort, for whole numbers that span less than twice as many values as there are rows. */
function rankWholeNumbers(values: Float64Array): Ranking | undefined {
  const extent = Float64Array.of(Infinity, -Infinity);
  if (!spansWholeNumbers(values, extent)) return undefined;
  const [low, high] = extent;
  if (!(low <= high && high - low < 2 * values.length)) return undefined;
  const [places, ranks] = [new Int32Array(high - low + 2), new Int32Array(values.length)];
  markPlaces(values, low, ranks, places);
  places[0] = -1;
  const distinct = new Float64Array(Math.min(places.length - 1, values.length));
  let count = 0;
  for (let place = 1; place < places.length; place++) {
    if (places[place] === 0) continue;
    distinct[count] = low + (place - 1);
    places[place] = count++;
  }
  renumber(ranks, places);
  return { distinct: distinct.slice(0, count), ranks };
}

function gatherValues(values: Float64Array, pairs: Int32Array, sorted: Float64Array): void {
  for (let i = 0; i < sorted.length; i++) sorted[i] = values[pairs[2 * i + 1]] + 0;
}

/** Sorts each run of values that share a key and are out of order. */
function sortRuns(pairs: Int32Array, sorted: Float64Array): void {
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] >= sorted[i - 1]) continue;
    let start = i - 1;
    while (start > 0 && pairs[2 * start - 2] === pairs[2 * i]) start--;
    while (i + 1 < sorted.length && pairs[2 * i + 2] === pairs[2 * i]) i++;
    sortRun(pairs, sorted, start, i + 1);
  }
}

/** Moves the distinct values to the front, writes each row's position among them, and gives their number. */
function rankSorted(pairs: Int32Array, sorted: Float64Array, ranks: Int32Array): number {
  let last = 0;
  for (let i = 0, before = sorted[0]; i < sorted.length; i++) {
    last += Number(sorted[i] !== before);
    before = sorted[last] = sorted[i];
    ranks[pairs[2 * i + 1]] = last;
  }
  return Math.min(last + 1, sorted.length);
}

/**
 * The distinct values in ascending order, and each value's position among them, with −1 for NaN. A radix sort on the
 * first six digits or so does nearly all of it in O(n); values that agree that far are sorted among themselves.
 */
export function rankValues(given: ArrayLike<number>): Ranking {
  const values = given instanceof Float64Array ? given : new Float64Array(given);
  const counted = rankWholeNumbers(values);
  if (counted) return counted;
  const pairs = sortPairs(keyedRows(values));
  const sorted = new Float64Array(pairs.length / 2);
  gatherValues(values, pairs, sorted);
  sortRuns(pairs, sorted);
  const ranks = new Int32Array(values.length).fill(-1);
  const count = rankSorted(pairs, sorted, ranks);
  return { distinct: count === sorted.length ? sorted : sorted.slice(0, count), ranks };
}
