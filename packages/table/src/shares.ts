// An outcome that is a share, such as loss given default.
import { allocate, rankValues, sum } from "@scorecard/numerics";
import { InputError, optionName, quote, type Shares, shape } from "@scorecard/runtime";
import { noOutcomeError } from "./classes";
import { type Origin, rowPlace } from "./origin";
import type { Column } from "./table";
import type { Weights } from "./weights";

export const shareFields = {
  outcome: shape.choice(
    "What the target holds: good or bad, or a share from 0 to 1, such as loss given default.",
    ["binary", "share"],
    { default: "binary" },
  ),
  clip: shape.flag("Take a share below 0 as 0, and one above 1 as 1.", { default: false }),
};

/** Shares with their weighted spread, in O(rows). */
export function sharesOf(values: Float64Array, weights?: Weights): Shares {
  const { distinct, ranks } = rankValues(values);
  const counts = new Float64Array(distinct.length);
  for (let row = 0; row < ranks.length; row++) counts[ranks[row]] += weights ? weights.values[row] : 1;
  const total = sum(counts);
  const mean = sum(distinct.map((share, i) => share * counts[i])) / total;
  let [below, variance, covariance] = [0, 0, 0];
  for (const [i, share] of distinct.entries()) {
    const part = counts[i] / total;
    variance += part * (share - mean) ** 2;
    covariance += part * (share - mean) * (below + part / 2);
    below += part;
  }
  const binomial = mean * (1 - mean);
  const varies = counts.filter((count) => count > 0).length > 1;
  const spread = { variance, dispersion: variance / binomial, bestGini: (2 * covariance) / binomial };
  return { values, spread: varies ? spread : { variance: 0, dispersion: 1, bestGini: 1 } };
}

/** A target's values as shares, with a note of those that were clipped. */
export function readShares(target: Column, clip: boolean, origin?: Origin): { values: Float64Array; notes: string[] } {
  const name = quote(target.name);
  if (target.type !== "number") throw new InputError(`The target ${name} must hold numbers to be a share.`, "outcome");
  const values = allocate(Float64Array, target.values.length);
  let [clipped, inside] = [0, 0];
  for (const [row, value] of target.values.entries()) {
    if (Number.isNaN(value)) throw noOutcomeError(target, row, origin);
    values[row] = Math.min(1, Math.max(0, value));
    if (value > 0 && value <= 1) inside++;
    if (values[row] === value) continue;
    if (!clip)
      throw new InputError(
        `${rowPlace(origin, row)}, column ${name}: ${value} is not a share from 0 to 1. Give ${optionName("clip")} to take it as ${values[row]}.`,
        "clip",
      );
    clipped++;
  }
  if (target.values.filter((value) => value > 2).length > inside)
    throw new InputError(
      `The target ${name} is more often above 2 than a share. Divide a percentage by 100.`,
      "outcome",
    );
  return { values, notes: clipped > 0 ? [`${clipped} of the values of ${name} were clipped to 0 or 1.`] : [] };
}

function firstShare(values: Float64Array): number | undefined {
  // Only a share has a positive product. Outcomes come in no order, so a test of each bound would be mispredicted.
  for (let row = 0; row < values.length; row++) if (values[row] * (1 - values[row]) > 0) return values[row];
  return undefined;
}

/** Refuses to take for goods and bads a target that is plainly a share. */
export function checkNotShare(target: Column): void {
  const share = target.type === "number" ? firstShare(target.values) : undefined;
  if (share === undefined) return;
  throw new InputError(
    `The target ${quote(target.name)} has values between 0 and 1, such as ${share}. If it is a share, give ${optionName("outcome")} share.`,
    "outcome",
  );
}
