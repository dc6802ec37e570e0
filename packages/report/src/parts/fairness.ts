import { quote } from "@scorecard/runtime";
import type { Fairness, Split } from "@scorecard/validation";
import { columnsOf, type DataTable, tabulate } from "../page/table";
import type { Chapter } from "./document";
import { BAD_RATE, markedCell, testedRate } from "./performance";

const RATIO = { group: "Ratio, 95% interval", format: "number", digits: 2 } as const;

export const approvalNote = ({ hasRules, isAssumed, cutoff }: Split): string =>
  `Approval is by ${hasRules ? "the policy's rules and the score" : "score alone"}, at ${isAssumed ? "an assumed" : "the"} cut-off of ${cutoff}.`;

function groupsTable(found: Fairness, sample: string): DataTable {
  const { by, groups, reference } = found;
  const ratio =
    reference === undefined ? "No group can be the reference" : `The ratio is to the rate of ${quote(reference)}`;
  return {
    title: `Groups of ${by}`,
    note: `On the ${sample.toLowerCase()} rows. ${approvalNote(found)} ${ratio}. ▲ is amber and ■ is red.`,
    ...tabulate(groups, [
      { header: by, cell: ({ name }) => name },
      { header: "Rows", format: "count", cell: ({ calibration }) => calibration.rows },
      { header: "Approved", format: "percent", cell: ({ approvalRate }) => approvalRate },
      {
        header: "Ratio",
        ...RATIO,
        cell: ({ approvalRatio, approvalVerdict }) => markedCell(approvalRatio, approvalVerdict),
      },
      { header: "Low", ...RATIO, cell: ({ approvalInterval }) => approvalInterval?.[0] },
      { header: "High", ...RATIO, cell: ({ approvalInterval }) => approvalInterval?.[1] },
      { header: "Actual", ...BAD_RATE, cell: ({ calibration }) => testedRate(calibration) },
      { header: "Expected", ...BAD_RATE, cell: ({ calibration }) => calibration.expected / calibration.count },
      { header: "Gini", format: "number", cell: ({ gini }) => gini },
      { header: "Mean score", format: "number", digits: 1, cell: ({ meanScore }) => meanScore },
    ]),
  };
}

function gapsTable({ by, groups, gaps, reference = groups[0].name }: Fairness): DataTable {
  const others = [...groups.keys()].filter((g) => groups[g].name !== reference);
  return {
    title: `Gaps by ${by}`,
    note: `Each group's mean points less those of ${quote(reference)}. They add up to the gap in mean score. Cramér's V is 0 for a variable whose bins tell nothing of ${quote(by)}, and 1 for one that tells all.`,
    columns: [
      { header: "Variable" },
      { header: "Cramér's V", format: "number", digits: 2 },
      ...others.map((g) => ({ header: groups[g].name, group: "Gap in points", format: "signed", digits: 1 }) as const),
    ],
    rows: [
      ...gaps.map(({ name, association, points }) => [name, association, ...others.map((g) => points[g])]),
      ["All", undefined, ...others.map((g) => gaps.reduce((total, { points }) => total + points[g], 0))],
    ],
  };
}

function proxiesTable({ by, proxies, groups, lowest, gini, approvalRate }: Fairness): DataTable {
  const how = proxies[0]?.isRefitted ? "the other variables are refitted" : "everyone gets its mean points";
  const whose = lowest === undefined ? "" : ` The ratio is that of ${quote(lowest)}.`;
  return {
    title: `Proxies for ${by}`,
    note:
      proxies.length > 0
        ? `Without a proxy, ${how}, and the cut-off moves to approve nearly as many.${whose}`
        : `No variable is a proxy for ${quote(by)}.${whose}`,
    columns: [
      { header: "Card" },
      { header: "Cramér's V", format: "number", digits: 2 },
      ...columnsOf("number", ["Gini"]),
      { header: "Approved", format: "percent" },
      { header: "Approval ratio", format: "number", digits: 2 },
    ],
    rows: [
      ["As it is", undefined, gini, approvalRate, groups.find(({ name }) => name === lowest)?.approvalRatio],
      ...proxies.map((each) => [
        `Without ${each.name}`,
        each.association,
        each.gini,
        each.approvalRate,
        each.approvalRatio,
      ]),
    ],
  };
}

/** For each column that was compared: its groups, the variables behind their gaps, and its proxies. */
export const fairnessTables = (found: readonly Fairness[], sample: string): DataTable[] =>
  found.flatMap((each) => [groupsTable(each, sample), gapsTable(each), proxiesTable(each)]);

export const fairnessChapter = (found: readonly Fairness[], sample: string): Chapter[] =>
  found.length > 0 ? [{ title: "Fair lending", tables: fairnessTables(found, sample) }] : [];
