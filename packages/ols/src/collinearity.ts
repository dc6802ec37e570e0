import { range } from "@scorecard/numerics";
import { type Basis, basisOf, COLLINEAR, type Gram } from "./basis";

/** A column's squares about its mean if the first column is an intercept, or else about 0. */
export function spreadOf({ squares, row }: Gram, column: number, intercept: boolean): number {
  if (!intercept) return squares[column];
  const sums = row(0);
  return squares[column] - (sums[column] / sums[0]) * sums[column];
}

/**
 * The predictors' correlations, row-major and `size` − 1 square, from cross-products with the intercept first.
 * A constant predictor correlates with no other.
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
 */
export function vifOf(crossProducts: Float64Array, size: number): Float64Array {
  const basis = basisOf(crossProducts, size);
  const vif = new Float64Array(size).fill(Infinity);
  basis.inverseDiagonal().forEach((inverse, i) => {
    vif[basis.members[i]] = inverse * spreadOf(basis.gram, basis.members[i], true);
  });
  for (const column of range(size).filter((j) => !basis.members.includes(j))) {
    for (const partner of partnersOf(basis, column)) vif[partner] = Infinity;
  }
  return vif.slice(1);
}

/** The members that a column which they span is made of. */
function partnersOf(basis: Basis, column: number, coefficients = basis.regress(column)): number[] {
  const { squares } = basis.gram;
  return basis.members.filter((member, i) => coefficients[i] ** 2 * squares[member] > 1e-9 * squares[column]);
}

/** Names for a message: the first few, and how many more there are. */
export function listNames(names: readonly string[]): string {
  return names.length > 5 ? `${names.slice(0, 4).join(", ")} and ${names.length - 4} more` : names.join(", ");
}

/** Why a column that the members span is left out. `coefficients` are its own on them. */
export function whyCollinear(
  basis: Basis,
  column: number,
  names: readonly string[],
  intercept: boolean,
  coefficients = basis.regress(column),
): string {
  const partners = partnersOf(basis, column, coefficients).filter((member) => member > 0 || !intercept);
  if (partners.length === 0) return "constant";
  const copy = partners.length === 1 && Math.abs(coefficients[basis.members.indexOf(partners[0])] - 1) < 1e-9;
  return `${copy ? "duplicate of" : "collinear with"} ${listNames(partners.map((member) => names[member]))}`;
}
