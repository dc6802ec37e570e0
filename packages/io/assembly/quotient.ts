/** The upper half of a double's digits, so that products of halves are exact (Veltkamp). */
function upperHalf(value: f64): f64 {
  const scaled = value * 134_217_729;
  return scaled - (scaled - value);
}

/**
 * The double nearest to `whole` / `divisor`, where `whole` may be too long for a double. Dekker's exact product gives
 * the remainder of a first quotient. Gives −1 if the result is too near a tie to be sure of.
 */
export function quotient(whole: i64, divisor: f64): f64 {
  const rounded = f64(whole);
  const first = rounded / divisor;
  const product = first * divisor;
  const a = upperHalf(first);
  const b = upperHalf(divisor);
  const lost = a * b - product + a * (divisor - b) + (first - a) * b + (first - a) * (divisor - b);
  const rest = (rounded - product - lost + f64(whole - i64(rounded))) / divisor;
  const nearest = first + rest * (1 - 1e-9);
  return nearest === first + rest * (1 + 1e-9) ? nearest : -1;
}
