import { cachedLayout } from "../kernels/instance";

/** Quantiles from this many values are off by about 0.3%, which is less than the width of a bin. */
const SAMPLE = 2 ** 15;

const sorter = /* @__PURE__ */ cachedLayout((kernels) => {
  const { at, buffer } = kernels.reserve({ values: SAMPLE * 8, spare: SAMPLE * 8, counts: 1024 });
  return { run: kernels.run, at, buffer, sample: new Float64Array(buffer, at.values, SAMPLE) };
});

/**
 * A column's values, ascending and without missing values or special codes. A long column gives an even sample, in
 * which a row with a frequency counts as that many of the `size` rows. The result lasts until the kernels are next
 * used.
 */
export function sortedSample(
  values: Float64Array,
  special: readonly number[],
  size: number,
  frequencies?: Float64Array,
): Float64Array {
  const { run, at, buffer, sample } = sorter();
  const draws = Math.min(size, SAMPLE);
  const step = size / draws;
  let count = 0;
  for (let draw = 0, row = 0, passed = 0; draw < draws; draw++) {
    // The golden ratio scatters the draws within their steps, so that they do not alias with a period in the file.
    const position = Math.floor(draw * step + ((Math.imul(draw, 0x9e3779b9) >>> 0) / 2 ** 32) * (step - 1));
    if (!frequencies) row = position;
    else for (; passed + frequencies[row] <= position; row++) passed += frequencies[row];
    const value = values[row];
    if (!Number.isNaN(value) && (special.length === 0 || !special.includes(value))) sample[count++] = value + 0;
  }
  return new Float64Array(buffer, run.sortDoubles(at.values, at.spare, count, at.counts), count);
}
