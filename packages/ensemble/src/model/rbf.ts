// The radial basis function kernel between a point and some centres.
import { dot } from "@scorecard/numerics";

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
      const a = byTerm[used[k]];
      const b = byTerm[used[k + 1]];
      const c = byTerm[used[k + 2]];
      const d = byTerm[used[k + 3]];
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
