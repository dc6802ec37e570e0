/** A finite cut above `low` and no higher than `high`. */
function between(low: number, high: number): number {
  const middle = Math.max(low, -Number.MAX_VALUE) / 2 + Math.min(high, Number.MAX_VALUE) / 2;
  return middle > low ? middle : Math.min(high, Number.MAX_VALUE);
}

/**
 * Cuts sorted values into at most `maxBins` bins, in O(n). Each distinct value has its own bin if that fits. If not,
 * a value that fills a bin alone does, and the others share the remaining bins evenly.
 */
export function cutsOf(sorted: Float64Array, maxBins: number): number[] {
  const ends = new Int32Array(sorted.length + 1);
  let distinct = 0;
  for (let i = 1; i <= sorted.length; i++) {
    ends[distinct + 1] = i;
    distinct += Number(i === sorted.length || sorted[i] !== sorted[i - 1]);
  }
  const full = sorted.length / maxBins;
  let sharedRows = sorted.length;
  let sharedBins = maxBins;
  for (let i = 0; i < distinct; i++) {
    if (ends[i + 1] - ends[i] < full) continue;
    sharedRows -= ends[i + 1] - ends[i];
    sharedBins--;
  }

  const cuts: number[] = [];
  for (let i = 1, start = 0; i < distinct && cuts.length < maxBins - 1; i++) {
    const end = ends[i];
    const alone = end - ends[i - 1] >= full;
    const filled = end - start;
    const nextAlone = ends[i + 1] - end >= full;
    const roomForAll = distinct - i < maxBins - cuts.length;
    if (!(alone || roomForAll || filled * sharedBins * (nextAlone ? 2 : 1) >= sharedRows)) continue;
    const cut = between(sorted[end - 1], sorted[end]);
    if (cut > sorted[end - 1]) cuts.push(cut);
    sharedRows -= alone ? ends[i - 1] - start : filled;
    if (!alone) sharedBins--;
    start = end;
  }
  return cuts;
}
