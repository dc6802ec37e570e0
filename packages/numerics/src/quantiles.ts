import { gammaTails } from "./incomplete";
import { invert, symmetricQuantile } from "./invert";

export function normalQuantile(probability: number): number {
  // The density's own decay is a guess that is never far off.
  const guess = Math.sqrt(-2 * Math.log(2 * Math.min(probability, 1 - probability)));
  return symmetricQuantile((square) => gammaTails(0.5, square / 2), probability, guess);
}

export function chiSquareQuantile(probability: number, degrees: number): number {
  return invert((x) => gammaTails(degrees / 2, x / 2), [probability, 1 - probability], degrees);
}
