import { binningFields } from "@scorecard/binning/parts";
import { fitFields } from "@scorecard/card";
import { readFields } from "@scorecard/io";

/** The groups of `fit`'s options, by screen. */
const PLACED = {
  data: {
    roles: ["target", "bad", "special", "weight", "frequency", "holdout", "exclude", "allow"],
    outcomes: ["good", "dropOutcomes", "dropUnlabelled", "outcome", "clip", "exclusions", "indeterminate"],
    derived: ["derive"],
    split: ["date", "outOfTimeFrom", "group", "panel", "seed", "against", "test"],
    rejects: ["rejects", "rejectMethod", "rejectOdds"],
    safety: ["allowProtected"],
    reading: Object.keys(readFields),
  },
  variables: { choices: ["variables"] },
  selection: {
    columns: ["force"],
    segments: ["segments", "minSegmentBads"],
    kind: ["refine", "interactions", "ratios"],
    binning: Object.keys(binningFields).filter((key) => key !== "special"),
  },
  card: {
    scale: ["baseScore", "baseOdds", "pdo"],
    otherScales: ["higherIs", "minScore", "maxScore", "decimals", "populationBadRate"],
  },
  performance: { checks: ["folds", "tolerance", "limits"] },
  policy: {
    cutoff: ["cutoff", "approvalRate", "approvedBadRate", "mostProfit"],
    grades: ["gradeCount", "minGradeBads", "maxGradeShare", "grades"],
    rules: ["referFrom", "decline", "refer"],
    money: ["exposure", "lgd", "margin", "profitPerGood", "lossPerBad"],
    fairness: ["fairness", "referenceGroups", "proxyLimit", "elderly", "ageColumn", "fairnessCuts"],
  },
  download: { about: ["purpose", "scope", "descriptions"] },
  challengers: { models: ["challengers"] },
};

type Groups = (typeof PLACED)[keyof typeof PLACED];
export type Group = (Groups extends infer Each ? (Each extends object ? keyof Each : never) : never) | "rest";

const groups = Object.entries(PLACED).flatMap(([screen, own]) =>
  Object.entries(own).map(([group, keys]) => ({ screen, group, keys })),
);

/** The screen that has an option's control. Any option that is not placed is among those of selection. */
export const screenOf = (key: string): string => groups.find(({ keys }) => keys.includes(key))?.screen ?? "selection";

export const optionsIn = (group: Group): string[] =>
  group === "rest"
    ? Object.keys(fitFields).filter((key) => !groups.some(({ keys }) => keys.includes(key)))
    : groups.flatMap((each) => (each.group === group ? each.keys.filter((key) => key in fitFields) : []));
