export { type Barred, barredColumns } from "./definition/barred";
export { guardFormulas } from "./definition/guard-formulas";
export { columnsNamed, type Inherited, inherit, overridden } from "./definition/inherit";
export { type Definition, definitionFields, populationFields, type RowRule, splitFields } from "./definition/options";
export { type Waterfall, type WaterfallStep, withStep } from "./definition/population";
export { checkedCondition, inColumnTypes, unmatchedValues } from "./definition/rules";
export { type CodesOf, deriveColumns, learnFormulas } from "./derive/derive";
export { compileFormulas, withSpecialCodes } from "./derive/formulas";
export { PERIOD_LENGTHS, type PeriodLength, periodAt, periodLabel, periodStart } from "./periods";
export { type ColumnProfile, profileColumns } from "./profile";
export { separatesAlone } from "./safety/leaks";
export { holdsAges, mayBeAge } from "./safety/protected";
export { markSamples, type Screening, screenSamples, screenSource } from "./safety/screen";
export { protectedNumbers } from "./safety/unsafe";
export {
  commonGroupsOf,
  type DrawOptions,
  drawSamples,
  groupsOf,
  predictorsOf,
  type RowAccount,
  rejectsIn,
  type Samples,
} from "./samples";
export { foldsOf } from "./source/folds";
export { memoryParts, memorySource } from "./source/memory";
export type { Part } from "./source/rows";
export { overSegments, ruledSources, type Scoring } from "./source/segments";
export {
  type Additive,
  type ColumnInfo,
  cellCount,
  type Description,
  type Fold,
  type Key,
  type Lookup,
  type Residuals,
  type Source,
  withFormulas,
} from "./source/source";
export { pooledTotals } from "./source/totals";
export { type DesignEffect, designEffectOf, discounted, testSource, withDesignEffect } from "./split/clusters";
export type { Groups } from "./split/groups";
export { inRandomOrder, partitionRows, takePart } from "./split/partition";
export { type ResidualEffect, residualEffect } from "./split/residual-effect";
