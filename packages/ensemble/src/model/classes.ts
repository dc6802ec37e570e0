/** One class's probability for a row, out of those of each class but the first. */
export function classProbability(probabilities: Float64Array, classes: number, row: number, label: number): number {
  const at = row * (classes - 1);
  if (label > 0) return probabilities[at + label - 1];
  let rest = 1;
  for (let k = 0; k < classes - 1; k++) rest -= probabilities[at + k];
  return Math.max(0, rest);
}

/** A row's likeliest class. A tie goes to the earlier. */
export function likeliestClass(probabilities: Float64Array, classes: number, row: number): number {
  let best = 0;
  let most = classProbability(probabilities, classes, row, 0);
  for (let label = 1; label < classes; label++) {
    const probability = classProbability(probabilities, classes, row, label);
    if (probability > most) [best, most] = [label, probability];
  }
  return best;
}
