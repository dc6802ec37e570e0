import type { Cells } from "../counts/counts";
import { shortestBetween } from "../shortest-cut";

/** Cuts that part the finite values into equal widths, each rounded by less than a hundredth of a width. */
export function equalWidthCuts({ low, high }: Pick<Cells, "low" | "high">, parts: number): number[] {
  const [least, most] = [low.find(Number.isFinite), high.findLast(Number.isFinite)];
  if (least === undefined || most === undefined || least === most) return [];
  const width = most / parts - least / parts;
  return Array.from({ length: parts - 1 }, (_, i) => {
    const cut = least + (i + 1) * width;
    return shortestBetween(cut - width / 100, cut + width / 100);
  });
}
