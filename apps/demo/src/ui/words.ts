import { formatNumber } from "@scorecard/report";
import { capitalised, keyInWords } from "@scorecard/report/parts";
import { spellOptions } from "@scorecard/runtime";
import { config, model } from "../state/project";

const LABELS: Readonly<Record<string, string>> = {
  bad: "Bad outcomes",
  good: "Good outcomes",
  special: "Special codes",
  exclude: "Force out",
  force: "Force in",
  weight: "Sampling weights",
  frequency: "Row counts",
  holdout: "Test share",
  test: "Test table",
  rejects: "Rejected applicants",
  derive: "Derived columns",
  variables: "Choices for a variable",
  pdo: "PDO",
  ks: "KS",
  psi: "PSI",
  ratios: "Ratios to find",
  pValueEnter: "Largest p-value",
  minIv: "Least IV",
  maxVif: "Largest VIF",
  maxPsi: "Largest PSI",
  watchPsi: "PSI to watch",
  maxPValue: "Largest p-value between bins",
  maxGaps: "Most missing values",
  interactions: "Crossed variables",
  cutoff: "Cut-off",
  refer: "Rules that refer",
  decline: "Rules that decline",
  referFrom: "Refer from the score",
  gradeCount: "Grades to find",
  minGradeBads: "Fewest bads in a grade",
  maxPd: "Highest PD",
  lgd: "Loss given default",
  fairness: "Groups to compare",
  fairnessCuts: "Bands of a number",
  only: "Only these columns",
  by: "Split by",
  id: "Account ID",
  join: "Applications",
  data: "Development rows",
  outcome: "Kind of outcome",
  in: "Is one of",
  when: "Conditions",
  why: "Why it was edited",
};

/** The name of an option on a screen. */
export const labelOf = (key: string): string =>
  Object.hasOwn(LABELS, key) ? LABELS[key] : capitalised(keyInWords(key));

/** A message of a package, with each option as the label of its control. */
export const withLabels = (message: string): string =>
  spellOptions(message, (key, on) => `“${labelOf(key)}”${on ? "" : " off"}`);

/** The header of a column of counts, which sampling weights turn into estimates for the population. */
export const weighted = (header: string): string =>
  config.value.weight === undefined ? header : `Weighted ${header.toLowerCase()}`;

export const signed = (value: number, digits?: number): string => formatNumber(value, "signed", digits);

/** What the mean of the outcome is called. */
export const rateName = (): string =>
  (model.value ? model.value.target?.outcome : config.value.outcome) === "share" ? "Mean share" : "Bad rate";
