import { InputError, type NumberRule, numberRule, quote } from "@scorecard/runtime";
import { type Cells, filterCells, type NumberCounts, totalOf } from "./counts/counts";
import { chooseEdges, withinLimits } from "./methods/choose-cuts";
import { equalWidthCuts } from "./methods/width";
import { numericCodes, type Settings } from "./options";
import { prebinsOf } from "./search/limits";
import type { Prebins } from "./search/prebins";
import { shortestBetween } from "./shortest-cut";
import { evidentCodes } from "./special-codes";

/** A numeric column with its special codes set aside. */
export interface OrdinaryValues {
  readonly cells: Cells;
  readonly prebins: Prebins;
  /** Declared and evident codes, in ascending order. */
  readonly codes: number[];
  readonly evident: number[];
}

export function ordinaryValues(counts: NumberCounts, settings: Settings): OrdinaryValues {
  const declared = numericCodes(settings.special);
  const evident = settings.detectCodes ? evidentCodes(counts, declared) : [];
  const codes = [...new Set([...declared, ...evident])].sort((a, b) => a - b);
  const cells = codes.length > 0 ? filterCells(counts, (cell) => !codes.includes(counts.low[cell])) : counts;
  return { cells, prebins: prebinsOf(cells.tally, totalOf(counts), settings), codes, evident };
}

/** A cut that is as short as it can be and still parts the same rows. */
export const cutAt = ({ low, high }: Cells, edge: number): number => shortestBetween(high[edge - 1], low[edge]);

/** Equal widths, less the cuts that would leave a bin empty or break a limit. */
function widthCuts({ cells, prebins }: OrdinaryValues, settings: Settings): number[] {
  const cuts = new Map<number, number>();
  for (const cut of equalWidthCuts(cells, settings.maxBins)) {
    const edge = cells.low.findIndex((low) => low >= cut);
    if (edge > 0 && !cuts.has(edge)) cuts.set(edge, cells.high[edge - 1] < cut ? cut : cutAt(cells, edge));
  }
  return withinLimits(prebins, [...cuts.keys()], settings).map((edge) => cuts.get(edge) as number);
}

function automaticCuts(ordinary: OrdinaryValues, settings: Settings): number[] {
  if (settings.method === "width") return widthCuts(ordinary, settings);
  const { cells, prebins } = ordinary;
  const cutsAtValue = (edge: number): boolean => settings.bareChiMerge && Number.isFinite(cells.low[edge]);
  return chooseEdges(prebins, settings).map((edge) => (cutsAtValue(edge) ? cells.low[edge] : cutAt(cells, edge)));
}

/** A rule with manual or automatic cuts, and a slot for each code and for the missing values. */
export function fitNumberRule(column: string, ordinary: OrdinaryValues, settings: Settings): NumberRule {
  const name = quote(column);
  if (settings.groups) throw new InputError(`${name} is numeric, so it takes cuts, not groups.`, "groups", column);
  if (settings.order) throw new InputError(`${name} is numeric, so it takes cuts, not an order.`, "order", column);
  const cuts = settings.cuts ?? automaticCuts(ordinary, settings);
  const fall = cuts.findIndex((cut, i) => i > 0 && cut <= cuts[i - 1]);
  if (fall > 0)
    throw new InputError(
      `The cuts of ${name} must ascend, but ${cuts[fall]} follows ${cuts[fall - 1]}.`,
      "cuts",
      column,
    );
  return numberRule(column, cuts, ordinary.codes);
}
