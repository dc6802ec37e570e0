import { range } from "@scorecard/numerics";
import { type Cholesky, COLLINEAR, choleskyOf, type Gram } from "./cholesky";

/** A column's squares about its mean if the first column is an intercept, or else about 0. */
export function centredSquares({ squares, row }: Gram, column: number, intercept: boolean): number {
  if (!intercept) return squares[column];
  const sums = row(0);
  return squares[column] - (sums[column] / sums[0]) * sums[column];
}

/**
 * Pearson's correlations of the predictors, row-major and `size` − 1 square, from cross-products with the intercept
 * first. A constant predictor correlates with no other.
 *
 * @example
 * const [, correlation] = correlationsOf(Float64Array.of(4, 10, 2, 10, 30, 7, 2, 7, 2), 3);
 */
export function correlationsOf(crossProducts: Float64Array, size: number): Float64Array {
  const centred = (i: number, j: number): number =>
    crossProducts[i * size + j] - (crossProducts[i] * crossProducts[j]) / crossProducts[0];
  const spreads = range(size).map((j) =>
    centred(j, j) > COLLINEAR * crossProducts[j * size + j] ? Math.sqrt(centred(j, j)) : Infinity,
  );
  const correlations = new Float64Array((size - 1) ** 2);
  for (let i = 1, at = 0; i < size; i++) {
    for (let j = 1; j < size; j++) {
      correlations[at++] = i === j ? 1 : Math.max(-1, Math.min(1, centred(i, j) / (spreads[i] * spreads[j])));
    }
  }
  return correlations;
}

/**
 * Each predictor's variance inflation factor (`size` − 1 of them), from cross-products with the intercept first.
 * It is infinite for one that is constant or a combination of others.
 *
 * @example
 * const [first, second] = vifOf(Float64Array.of(4, 10, 2, 10, 30, 7, 2, 7, 2), 3);
 */
export function vifOf(crossProducts: Float64Array, size: number): Float64Array {
  const cholesky = choleskyOf(crossProducts, size);
  const vif = new Float64Array(size).fill(Infinity);
  cholesky.inverseDiagonal().forEach((inverse, i) => {
    vif[cholesky.members[i]] = inverse * centredSquares(cholesky.gram, cholesky.members[i], true);
  });
  for (const column of range(size).filter((j) => !cholesky.members.includes(j))) {
    for (const partner of partnersOf(cholesky, column)) vif[partner] = Infinity;
  }
  return vif.slice(1);
}

/** The members that a column which they span is made of. */
function partnersOf(cholesky: Cholesky, column: number, coefficients = cholesky.regress(column)): number[] {
  const { squares } = cholesky.gram;
  return cholesky.members.filter((member, i) => coefficients[i] ** 2 * squares[member] > 1e-9 * squares[column]);
}

/** Names for a message: the first few, and how many more there are. */
export function listNames(names: readonly string[]): string {
  return names.length > 5 ? `${names.slice(0, 4).join(", ")} and ${names.length - 4} more` : names.join(", ");
}

/** Why a column that the members span is left out. `coefficients` are its own on them. */
export function whyCollinear(
  cholesky: Cholesky,
  column: number,
  names: readonly string[],
  intercept: boolean,
  coefficients = cholesky.regress(column),
): string {
  const partners = partnersOf(cholesky, column, coefficients).filter((member) => member > 0 || !intercept);
  if (partners.length === 0) return "constant";
  const copy = partners.length === 1 && Math.abs(coefficients[cholesky.members.indexOf(partners[0])] - 1) < 1e-9;
  return `${copy ? "duplicate of" : "collinear with"} ${listNames(partners.map((member) => names[member]))}`;
}

/** Adds each of `columns` that the ones before it do not span, and gives the others with the reason. */
export function addIndependent(
  cholesky: Cholesky,
  columns: readonly number[],
  names: readonly string[],
  intercept: boolean,
) {
  return columns.flatMap((column) => {
    if (cholesky.spans(column)) return { column, reason: whyCollinear(cholesky, column, names, intercept) };
    cholesky.add(column);
    return [];
  });
}
