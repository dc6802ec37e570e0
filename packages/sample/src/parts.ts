// What the toolkit's other packages build on, above all @scorecard/sql, to apply a definition where the rows are.
export { firstLate } from "./definition/dates";
export { type CountsOf, guardedBy } from "./definition/guard-formulas";
export {
  absentOutcome,
  afterRemoval,
  outcomeAsRead,
  type Removal,
  recentLoansNote,
  removalsOf,
  stepNote,
} from "./definition/population";
export { codesIn, wrongType } from "./derive/derive";
export { compileFormulas, numericSources, withSpecialCodes } from "./derive/formulas";
export { withoutColumns } from "./safety/screen";
export { copyCandidates } from "./samples";
export { ruleOfConditions } from "./source/condition-rule";
export { effectOf } from "./split/clusters";
export { areCopies, mostCopies } from "./split/groups";
export * from "./split/held-back";
export { endShares, MOST_UNITS, SCRAMBLER, scramble } from "./split/partition";
export { effectFrom } from "./split/residual-effect";
