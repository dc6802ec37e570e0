// What the readers of a points table and of PMML both give, and how it becomes a card.
import {
  type Bin,
  type Card,
  type Direction,
  InputError,
  meanOver,
  optionName,
  pickOptions,
  policyFields,
  roundPoints,
  sealCard,
  tidy,
  type Variable,
} from "@scorecard/runtime";
import { type ImportOptions, ODDS_OPTIONS, oddsFields } from "./options";
import type { CardRecord } from "./record";

/** A variable as it was read. Without a baseline, reasons are measured from the mean of its lines. */
export interface ReadVariable {
  readonly variable: Omit<Variable, "meanPoints"> & { readonly meanPoints?: number };
  readonly notes: readonly string[];
  readonly warnings?: readonly string[];
}

export interface Draft {
  readonly variables: readonly ReadVariable[];
  readonly basePoints: number;
  readonly record?: CardRecord;
  readonly warnings?: readonly string[];
}

export interface Imported {
  readonly card: Card;
  readonly notes: string[];
  readonly warnings: string[];
}

/** The mean of a variable's points over its rows or, where the table has no counts, over its lines. */
export function meanPointsOf(bins: readonly Bin[]): number {
  const counted = bins.some((bin) => bin.count > 0)
    ? bins
    : bins.filter((bin) => !bin.flag).map((bin) => ({ ...bin, count: 1 }));
  const mean = meanOver(counted, (bin) => bin.points);
  return tidy(mean, 12);
}

const givenOf = <T extends object>(options: T): Partial<T> =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Which way the scale runs. An option may not contradict what the file records. */
export function directionOf({ higherIs }: Direction, record?: CardRecord): Direction {
  const recorded = record && (record.scale?.higherIs ?? "safer");
  if (recorded && higherIs && higherIs !== recorded)
    throw new InputError(
      `The file says that a higher score is ${recorded}. Leave out ${optionName("higherIs")}.`,
      "higherIs",
    );
  return { higherIs: record?.scale?.higherIs ?? higherIs };
}

/** The card of a draft. Options come before what the file records of its scale and policy. */
export function cardOf({ variables, basePoints, record, warnings = [] }: Draft, options: ImportOptions): Imported {
  const odds = givenOf(pickOptions(oddsFields, options));
  const isRescaled = Object.keys(odds).length > 0;
  const points = [basePoints, ...variables.flatMap(({ variable }) => variable.bins.map((bin) => bin.points))];
  const scales = Array.from(
    { length: 7 },
    (_, decimals) => ({ ...record?.scale, ...odds, ...directionOf(options, record), decimals }) as Card["scale"],
  );
  const exact = scales.find((scale) => points.every((each) => Math.abs(roundPoints(each, scale) - each) < 1e-9));
  const scale = exact ?? scales[6];
  const policy = { ...record?.policy, ...givenOf(pickOptions(policyFields, options)) };
  const oddsUnknown = isRescaled ? undefined : record ? record.oddsUnknown : true;
  if (oddsUnknown && !record?.calibration && policy.grades?.some(({ maxPd }) => maxPd !== undefined))
    throw new InputError(`Grades by probability need the card's scale. Give ${ODDS_OPTIONS}.`, "grades");
  const card = sealCard({
    kind: "card",
    style: "imported",
    definition: record?.definition,
    derived: record?.derived,
    target: record?.target,
    scale,
    calibration: isRescaled ? undefined : record?.calibration,
    oddsUnknown,
    basePoints: roundPoints(basePoints, scale) || undefined,
    variables: variables.map(({ variable }) => {
      const bins = variable.bins.map((bin) => ({ ...bin, points: roundPoints(bin.points, scale) }));
      return { ...variable, meanPoints: variable.meanPoints ?? meanPointsOf(bins), bins };
    }),
    policy: Object.keys(policy).length > 0 ? policy : undefined,
    ruleRanges: record?.ruleRanges,
    settings: {},
  });
  return {
    card,
    notes: [...variables.flatMap(({ notes }) => notes), ...(exact ? [] : ["Points were rounded to 6 decimal places."])],
    warnings: [...warnings, ...variables.flatMap((each) => each.warnings ?? [])],
  };
}
