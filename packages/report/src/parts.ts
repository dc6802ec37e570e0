// The tables and words that the command line and the Studio share with the pages. This entry loads no chart library.
export {
  choiceInWords,
  definitionInWords,
  joinInWords,
  outcomesTable,
  rollsTable,
  sensitivityTable,
} from "./history/tables";
export { periodsTable, variablesTable } from "./monitor/tables";
export { formatNumber } from "./page/format";
export { cellParts, type DataTable, tabulate } from "./page/table";
export { bestChallenger } from "./parts/best-challenger";
export { comparisonTables, omittedColumnsTable, shareChallengersTable, testedInWords } from "./parts/challengers";
export { checksTable } from "./parts/checks";
export { fairnessTables } from "./parts/fairness";
export { headroomTable } from "./parts/headroom";
export { decisionsTable, foundPolicyInWords, moneyTable } from "./parts/lending";
export { gradesTable, SIGNS } from "./parts/performance";
export { gainInWords, gainTable, mixTable, segmentRulesTable, segmentsTable } from "./parts/segment-tables";
export { shareColumns, shareInWords } from "./parts/shares";
export { waterfallTable } from "./parts/waterfall";
export { capitalised, count, keyInWords } from "./parts/words";
export { againstTable, jeffreysTable, splitTable } from "./validate/tables";
