export { type Against, compareWith } from "./checks/against";
export type { Backtest } from "./checks/backtest";
export type { Check } from "./checks/check";
export { checksOf, redWarnings } from "./checks/checks";
export {
  type CutoffRow,
  cutoffsIn,
  cutoffTable,
  type Money,
  type Pricing,
  rowApproving,
  USUAL_APPROVAL,
} from "./checks/cutoffs";
export { type Gain, gainOver } from "./checks/gain";
export type { GroupResult } from "./checks/groups";
export { type CheckSettings, settleChecks } from "./checks/options";
export {
  type Discrimination,
  discriminationOf,
  type Grade,
  type Performance,
  performanceOf,
} from "./checks/performance";
export type { Book } from "./checks/rules";
export { type SegmentResult, segmentResults } from "./checks/segments";
export type { Split } from "./checks/split-checks";
export { type Assessment, assess, type Validation, validateCard, validationFields } from "./checks/validate";
export type { BinResult, VariableResult } from "./checks/variables";
export { type Verdict, worstOf } from "./checks/verdict";
export { type BinChange, type CardChanges, diffCards, type SettingChange, type VariableChange } from "./diff/cards";
export { type SwapSet, type Swaps, swapFields, swapSets } from "./diff/swaps";
export { foldBinning, foldIvs } from "./folds/column-ivs";
export { type CrossValidation, crossValidate } from "./folds/cross-validate";
export { type FoldExtras, foldSettings, singleCard } from "./folds/fold-card";
export { type Fold, type Folds, foldParts, hashedFolds, memoryFolds } from "./folds/folds";
export { type SegmentSearch, searchFields, searchSegments } from "./folds/search-segments";
export { bookOf } from "./lending/book";
export { type Decision, decisionsOf, inMoney } from "./lending/decisions";
export { checkFairness, type Fairness, fairnessChecks, fairnessOf } from "./lending/fairness";
export {
  type About,
  aboutFields,
  type EvidenceOptions,
  evidenceFields,
  type FairnessSettings,
  fairnessFields,
  type LendingOptions,
  lendingFields,
  reviewFields,
} from "./lending/options";
export { type AgeFinding, ageChecks, ageFindings } from "./lending/regulation-b";
export { ruleRangesOf } from "./lending/rule-ranges";
export { checkLending, findsCutoff, type Lending, settlePolicy } from "./lending/settle";
export type { Drift, DriftStatus, Mix, ShareShift, VariableDrift } from "./monitor/drift";
export { badWeightOf, type Monitoring, monitorCard, monitorFields } from "./monitor/monitor";
export { periodsOf } from "./monitor/periods";
export { snapshotOf } from "./monitor/snapshot";
