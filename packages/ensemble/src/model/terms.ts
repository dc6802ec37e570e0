import { dot } from "@scorecard/numerics";
import { type Infer, type Shape, shape } from "@scorecard/runtime";
import { type Coded, MISSING_BIN } from "./coded";

const scalingFields = {
  mean: shape.number("Subtracted from each value."),
  deviation: shape.number("What the value is then divided by.", { exclusiveMinimum: 0 }),
  low: shape.optional(shape.number("Lower values count as this.")),
  high: shape.optional(shape.number("Higher values count as this.")),
};

const position = (description: string): Shape<number> => shape.integer(description, { minimum: 0 });

export const termShape = shape.object("One input of a linear model: a scaled number, or 1 for the rows in a slot.", {
  rule: position("The rule that reads its column."),
  slot: shape.optional(position("The slot that it marks.")),
  scaling: shape.optional(
    shape.object("How its number is standardised. A missing value counts as the mean.", scalingFields),
  ),
});

export type Term = Infer<typeof termShape>;
export type Scaling = NonNullable<Term["scaling"]>;

/** Writes a term's values for rows `start` … `end` − 1 to `out`, `step` apart from `first` on. */
export function writeTerm(
  { rule, slot = MISSING_BIN, scaling }: Term,
  { rows, codes, values }: Coded,
  start: number,
  end: number,
  out: Float64Array | Float32Array,
  first = 0,
  step = 1,
): void {
  const offset = rule * rows;
  if (!scaling) {
    for (let row = start, at = first; row < end; row++, at += step) out[at] = ((codes[offset + row] ^ slot) - 1) >>> 31;
    return;
  }
  const { mean, deviation, low = -Infinity, high = Infinity } = scaling;
  const numbers = values[rule] as Float64Array;
  for (let row = start, at = first; row < end; row++, at += step) {
    out[at] =
      codes[offset + row] === MISSING_BIN ? 0 : (Math.min(high, Math.max(low, numbers[row])) - mean) / deviation;
  }
}

/** Gives the function that finds a point's squared distance from every centre. Its result is reused. */
export type DistanceFinder = (centres: readonly Float64Array[]) => (point: Float64Array) => Float64Array;

/** Each centre's |c|², and then twice its value of each term, since |x − c|² is |c|² plus the sum of x(x − 2c). */
export function distanceTable(centres: readonly Float64Array[]): Float64Array[] {
  const byTerm = Array.from(centres[0] ?? [], (_, j) => Float64Array.from(centres, (centre) => 2 * centre[j]));
  return [Float64Array.from(centres, (centre) => dot(centre, centre)), ...byTerm];
}

/** Terms that are 0, as most marks of categories are, cost nothing. */
export const distanceFinder: DistanceFinder = (centres) => {
  const [squares, ...byTerm] = distanceTable(centres);
  const used = new Int32Array(byTerm.length);
  const found = new Float64Array(centres.length);
  return (point) => {
    found.set(squares);
    let count = 0;
    for (let j = 0; j < byTerm.length; j++) if (point[j] !== 0) used[count++] = j;
    let k = 0;
    // Four terms share each load and store of a sum.
    for (; k + 4 <= count; k += 4) {
      const [a, b, c, d] = [byTerm[used[k]], byTerm[used[k + 1]], byTerm[used[k + 2]], byTerm[used[k + 3]]];
      const w = point[used[k]];
      const x = point[used[k + 1]];
      const y = point[used[k + 2]];
      const z = point[used[k + 3]];
      for (let i = 0; i < found.length; i++)
        found[i] = found[i] + w * (w - a[i]) + x * (x - b[i]) + y * (y - c[i]) + z * (z - d[i]);
    }
    for (; k < count; k++) {
      const own = byTerm[used[k]];
      const value = point[used[k]];
      for (let i = 0; i < found.length; i++) found[i] += value * (value - own[i]);
    }
    return found;
  };
};

/** Turns squared distances into the RBF kernel, in place. */
export function toRbf(distances: Float64Array, gamma: number): Float64Array {
  for (let i = 0; i < distances.length; i++) distances[i] = Math.exp(-gamma * distances[i]);
  return distances;
}
