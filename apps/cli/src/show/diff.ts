import { clipped, fixed, percent } from "@scorecard/runtime";
import type { CardChanges, Swaps } from "@scorecard/validation";
import { countText, intervalText, printable, pValueText, textTable } from "../text";

const LONGEST = 60;

const short = (text: string): string => clipped(text, LONGEST);
const shown = (value: unknown): string => JSON.stringify(value) ?? "-";
/** A change that a table's cell would cut short, as one of grades or rules, gets lines of its own. */
const isLong = ({ before, after }: CardChanges["settings"][number]): boolean =>
  [before, after].some((value) => shown(value).length > LONGEST);

export function changesText({ before, after, sameScores, variables, settings }: CardChanges): string {
  if (before === after) return "The two models are the same.";
  const changed = variables.filter(({ change }) => change !== "unchanged");
  const lines = changed.flatMap(({ name, change, bins }) => [
    [`${short(name)}: ${change}`, "", ""],
    ...bins.map((bin) => [`  ${short(bin.label)}`, shown(bin.before), shown(bin.after)]),
  ]);
  const same = variables.filter(({ change }) => change === "unchanged").map(({ name }) => name);
  const blocks = [
    `From model ${before} to ${after}.${sameScores ? " Every applicant gets the same score from both." : ""}`,
    lines.length > 0 && textTable(["Points", "before", "after"], lines, "lrr"),
    !sameScores && same.length > 0 && printable(`Unchanged: ${same.join(", ")}.`),
    !settings.every(isLong) &&
      textTable(
        ["Setting", "before", "after"],
        settings.filter((each) => !isLong(each)).map((each) => [each.name, shown(each.before), shown(each.after)]),
        "lll",
      ),
    ...settings
      .filter(isLong)
      .map((each) =>
        [each.name, `  before  ${shown(each.before)}`, `  after   ${shown(each.after)}`].map(printable).join("\n"),
      ),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function swapsText(swaps: Swaps, isShare: boolean): string {
  const { cutoffs, approved, gini } = swaps;
  // A share, such as a loss given default, approves no one: the cut-off only parts the safer rows from the rest.
  const [Side, side] = isShare ? ["On the safer side", "on the safer side"] : ["Approved", "approved"];
  const sets = Object.entries({
    [`${Side} by both`]: swaps.approvedByBoth,
    "Swapped in": swaps.swapIn,
    "Swapped out": swaps.swapOut,
    [`${Side} by neither`]: swaps.approvedByNeither,
    [`All ${side} before`]: approved[0],
    [`All ${side} after`]: approved[1],
  });
  const rows = sets.map(([name, set]) => [
    name,
    countText(set.count),
    percent(set.share),
    percent(set.badRate ?? Number.NaN),
  ]);
  const header = [
    `At cut-offs of ${cutoffs[0]} and ${cutoffs[1]}`,
    "count",
    "share",
    gini ? (isShare ? "mean outcome" : "bad rate") : "",
  ];
  const table = textTable(header, rows, "lrrr");
  if (!gini) return table;
  return `${table}\n\n${isShare ? "Generalised Gini" : "Gini"} goes from ${fixed(gini.before, 3)} to ${fixed(gini.after, 3)}. The 95% interval of the change is ${intervalText(gini.interval)}, p ${pValueText(gini.pValue)}.`;
}
