import { countColumn, evidentCodes, numericCodes } from "@scorecard/binning/parts";
import type { Dataset } from "@scorecard/ensemble";
import { type CardSettings, choicesFor } from "@scorecard/fit";
import type { CommonOptions } from "./challenger";

/** The special codes of each numeric column as the card takes them: those given, and those that it detects. */
export function specialCodes({ columns, labels, weights }: Dataset, settings: CardSettings): CommonOptions["special"] {
  const entries = columns.flatMap((column) => {
    if (column.type !== "number") return [];
    const { special: own = [], detectCodes = settings.detectCodes } = choicesFor(settings, column.name);
    const special = [...new Set(numericCodes([...settings.special, ...own]))];
    const found = detectCodes
      ? evidentCodes(countColumn(column, { bad: labels, weights }, { marks: special }), special)
      : [];
    return [[column.name, [...special, ...found]]];
  });
  return Object.fromEntries(entries);
}
