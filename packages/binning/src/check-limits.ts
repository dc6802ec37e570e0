// Checks finished bins against the limits that were asked for.
import { InputError, optionName, quote } from "@scorecard/runtime";
import { sumsOf, type Tally } from "@scorecard/woe/parts";
import type { Binning } from "./fit";
import type { BinningOptions, Settings } from "./options";
import { follows, type Shape } from "./search/partition";
import { orderedSlots } from "./slots";

/** Manual bins are kept as they are, unless they break a limit that was set along with them. */
export function checkManual({ name, bins, rule }: Binning, tally: Tally, settings: Settings): void {
  const { trend, minShare, maxBins, minClassRows, minDifference = 0 } = settings.given;
  const chosen = bins.slice(0, orderedSlots(rule));
  const conflict = (option: string, limit: string): InputError =>
    new InputError(
      `The manual bins of ${quote(name)} conflict with its ${limit}. Change the bins or drop that limit.`,
      option,
      name,
    );
  if (maxBins !== undefined && chosen.length > maxBins)
    throw conflict("maxBins", `limit of ${maxBins} bins: there are ${chosen.length}`);
  const { goodRows, badRows } = sumsOf(tally);
  for (const [i, bin] of chosen.entries()) {
    if (bin.rows < (minShare ?? 0) * (goodRows + badRows) - 1e-9)
      throw conflict("minShare", `minimum share: ${bin.label} has ${bin.rows} rows`);
    const fewest = Math.min(tally.goodRows[i], tally.badRows[i]);
    if (fewest < (minClassRows ?? 0))
      throw conflict("minClassRows", `minimum of each class: ${bin.label} has ${fewest} of one`);
  }
  const filled = chosen.filter((bin) => bin.rows > 0);
  const rates = filled.map((bin) => bin.bad / bin.count);
  const close = rates.findIndex((rate, i) => i > 0 && Math.abs(rate - rates[i - 1]) < minDifference - 1e-12);
  if (close > 0)
    throw conflict(
      "minDifference",
      `least difference in bad rate: ${filled[close - 1].label} and ${filled[close].label} are closer`,
    );
  if (trend === undefined || trend === "auto") return;
  const shapes: Shape[] = trend === "monotone" ? ["ascending", "descending"] : [trend];
  const levels = filled.map((bin) => bin.woe);
  const breach = levels.findIndex((_, i) => !shapes.some((shape) => follows(levels.slice(0, i + 1), shape)));
  if (breach < 0) return;
  const [before, after] = [filled[breach - 1], filled[breach]].map((bin) => `${bin.woe.toFixed(3)} in ${bin.label}`);
  throw conflict("trend", `${trend} trend: WOE goes from ${before} to ${after}`);
}

export function unmetLimits(
  { bins, rule }: Binning,
  { minBins = 0, maxShare = 1 }: Settings,
): NonNullable<Binning["unmet"]> {
  const sizes = bins.slice(0, orderedSlots(rule)).flatMap((bin) => bin.rows || []);
  const most = maxShare * bins.reduce((rows, bin) => rows + bin.rows, 0) + 1e-9;
  const broken = { minBins: sizes.length < minBins, maxShare: sizes.some((rows) => rows > most) };
  return (["minBins", "maxShare"] as const).filter((key) => broken[key]);
}

/** Refuses bins that break a limit among `options`. */
export function refuseUnmet({ name, unmet }: Binning, options: BinningOptions): void {
  const key = unmet?.find((each) => options[each] !== undefined);
  if (!key) return;
  const cause = key === "minBins" ? "It has too few values" : "One value holds too many rows";
  throw new InputError(
    `The bins of ${quote(name)} cannot keep to ${optionName(key)} of ${options[key]}. ${cause}, or its trend, other limits or manual choices forbid it.`,
    key,
    name,
  );
}
