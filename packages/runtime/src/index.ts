export * from "./batch-check";
export * from "./branches";
export {
  type Bin,
  type Card,
  type Development,
  type Segment,
  segmentFields,
  type Variable,
  variableShape,
} from "./card";
export { booleanSpellings, categoryKey, commonestSpellings, foldLetter } from "./category";
export * from "./cell";
export {
  type Condition,
  conditionFault,
  conditionShape,
  conditionsText,
  conditionTest,
  conditionText,
  conditionValues,
  holdsInSlot,
  testedColumns,
} from "./condition";
export * from "./conform";
export * from "./envelope";
export * from "./errors";
export * from "./evaluate";
export * from "./figures";
export {
  ARITY,
  type ColumnStep,
  columnSteps,
  type Formula,
  type FormulaStep,
  formulasFor,
  MAX_FORMULAS,
  MAX_STEPS,
  type Operation,
} from "./formula";
export * from "./guards";
export * from "./hash";
export * from "./inputs";
export * from "./label";
export * from "./letter-code";
export * from "./lookup";
export * from "./outcomes";
export * from "./plain-cell";
export { BAND_REFERRAL, type Policy, type PolicyRule, policyFields, policyResults, policyRules } from "./policy";
export {
  defaultMissingReason,
  hasReasonCodes,
  meanOver,
  missingReasonText,
  reasonCode,
  reasonRanks,
  reasonText,
} from "./reasons";
export * from "./row-scorer";
export * from "./rule";
export { appliedRules, type RuleRange } from "./rule-ranges";
export {
  type Direction,
  hasOdds,
  logistic,
  type OddsLine,
  oddsLine,
  probabilityAt,
  reaches,
  riskiestPoints,
  roundPoints,
  type Scale,
  safetySign,
  scaleFields,
  scoreAt,
} from "./scale";
export * from "./schema";
export * from "./scorer";
export * from "./segments";
export * from "./shape";
export * from "./storage";
