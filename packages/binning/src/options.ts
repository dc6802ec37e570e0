import { type Given, letterCode, OptionError, optionName, readOptions, shape, type Values } from "@scorecard/runtime";
import { woeFields } from "@scorecard/woe/parts";

const DEFAULT_MAX_BINS = 10;
export const DEFAULT_MIN_SHARE = 0.01;

const value = shape.either("A value.", [shape.number("A number."), shape.text("A category.")]);

/** The options of automatic binning. Those with no default here take one by the method: see `settingsOf`. */
export const binningFields = {
  method: shape.choice("How cuts are found.", ["optimal", "chimerge", "tree", "quantile", "width"], {
    default: "optimal",
  }),
  maxBins: shape.optional(
    shape.integer(
      `The most bins, beside those for missing values, codes and other categories. Default: ${DEFAULT_MAX_BINS}.`,
      {
        minimum: 1,
        maximum: 200,
      },
    ),
  ),
  minBins: shape.optional(
    shape.integer("The fewest bins, counted in the same way. Only for the optimal method.", {
      minimum: 1,
      maximum: 200,
    }),
  ),
  minShare: shape.optional(
    shape.number(
      `The least share of real rows in a bin. Default: ${DEFAULT_MIN_SHARE}, or less where one value holds nearly all rows. In a card, an inner bin needs 0.03, or 0.01 and 200 bads.`,
      { minimum: 0, maximum: 1 },
    ),
  ),
  maxShare: shape.optional(
    shape.number("The largest share of real rows in a bin. Only for the optimal method.", {
      exclusiveMinimum: 0,
      maximum: 1,
    }),
  ),
  minClassRows: shape.optional(
    shape.integer("The fewest real goods, and bads, in a bin. Default: 0, or 1 with no smoothing.", { minimum: 0 }),
  ),
  trend: shape.optional(
    shape.choice("How risk may move as the value rises. Default: auto, which bends only on real evidence.", [
      "auto",
      "monotone",
      "ascending",
      "descending",
      "peak",
      "valley",
      "none",
    ]),
  ),
  maxPValue: shape.optional(
    shape.number("Neighbouring bins must differ at this significance.", { exclusiveMinimum: 0, exclusiveMaximum: 1 }),
  ),
  minDifference: shape.optional(
    shape.number("The least difference between the bad rates of neighbouring bins, such as 0.02.", {
      minimum: 0,
      maximum: 1,
    }),
  ),
  threshold: shape.optional(
    shape.number("ChiMerge merges below this chi-square. Default: its 95% point.", { minimum: 0 }),
  ),
  smoothing: woeFields.smoothing,
  special: shape.list("Codes that get bins of their own, such as -9,-8 or, in a text column, UNKNOWN.", value, {
    default: [],
  }),
  detectCodes: shape.flag("Give an evident but undeclared code, such as -9 or 99999, its own bin.", { default: false }),
  naturalOrder: shape.flag("Keep categories with a natural order, such as grades or ranges, in that order.", {
    default: true,
  }),
  minCategoryRows: shape.integer("A category with fewer real rows goes to the bin of others.", {
    default: 10,
    minimum: 1,
  }),
};

/** Choices that an analyst makes for one column. */
export const manualFields = {
  cuts: shape.optional(shape.list("The cuts, in ascending order.", shape.number("A cut."), { maxItems: 1000 })),
  groups: shape.optional(
    shape.list("The groups of categories. The rest are others.", shape.list("A group.", value, { minItems: 1 })),
  ),
  order: shape.optional(shape.list("The categories in their order. Only neighbours are grouped.", value)),
  merge: shape.optional(
    shape.list(
      "Moves the missing values or a special code into another bin.",
      shape.object("A merge.", {
        from: { ...value, description: "A special code, or the word missing." },
        into: { ...value, description: "Any value of the bin to join, or the word missing." },
      }),
    ),
  ),
};

export const columnFields = {
  ...binningFields,
  ...manualFields,
  constrained: shape.flag("Apply the default limits and trend to every method, as a card does.", { default: false }),
  inFold: shape.flag("Pass over a merge of bins that these rows lack, as a fold of checked rows must.", {
    default: false,
  }),
};

/** The method, its limits and any manual choices. */
export type BinningOptions = Given<typeof columnFields>;
/** How risk may move as the value rises. */
export type Trend = NonNullable<BinningOptions["trend"]>;

/** Spread over options, this lifts the limits that manual bins would be checked against. */
export const NO_LIMITS = {
  trend: undefined,
  minBins: undefined,
  maxBins: undefined,
  minShare: undefined,
  maxShare: undefined,
  minClassRows: undefined,
  minDifference: undefined,
} as const;

/** Options for a fold. Limits on manual bins were checked on all rows, and a fold must not fail them by chance. */
export const withoutManualLimits = <T extends Pick<BinningOptions, "cuts" | "groups">>(options: T): T =>
  options.cuts || options.groups ? { ...options, ...NO_LIMITS } : options;

/** The special codes that are numbers, or SAS's letters such as .A. */
export const numericCodes = (special: readonly (number | string)[]): number[] =>
  special.flatMap(
    (code) =>
      letterCode(String(code)) ?? (String(code).trim() !== "" && Number.isFinite(Number(code)) ? Number(code) : []),
  );

export type Settings = Values<typeof columnFields> &
  Required<Pick<BinningOptions, "maxBins" | "minClassRows" | "trend">> & {
    /** ChiMerge as published: on every distinct value, with its own WOE formula. */
    readonly bareChiMerge: boolean;
    /** The options as they were given. */
    readonly given: Values<typeof columnFields>;
  };

function checkLimits(given: Values<typeof columnFields>): void {
  for (const [least, most] of [
    ["minBins", "maxBins"],
    ["minShare", "maxShare"],
  ] as const) {
    if ((given[least] ?? 0) > (given[most] ?? Infinity))
      throw new OptionError(`${optionName(least)} cannot be above ${optionName(most)}.`, least);
  }
  // The other methods meet limits by dropping some of their own cuts, and these two may need more cuts.
  const forcing = (["minBins", "maxShare"] as const).find((key) => given[key] !== undefined);
  if (forcing && given.method !== "optimal" && !given.cuts && !given.groups) {
    throw new OptionError(
      `The method ${given.method} cannot keep to ${optionName(forcing)}. Use the optimal method.`,
      forcing,
    );
  }
}

/** Optimal bins, and all bins of a card, have default limits. The other methods have only those given. */
function settingsOf(options: BinningOptions): Settings {
  const given = readOptions(columnFields, options);
  checkLimits(given);
  const { method } = given;
  const constrained = given.constrained || method === "optimal";
  const bareChiMerge = method === "chimerge" && !constrained;
  return {
    ...given,
    given,
    bareChiMerge,
    maxBins: given.maxBins ?? (bareChiMerge ? Infinity : Math.max(DEFAULT_MAX_BINS, given.minBins ?? 1)),
    minShare: given.minShare ?? (constrained || method === "tree" ? undefined : 0),
    minClassRows: given.minClassRows ?? Number(constrained && given.smoothing === 0),
    trend: given.trend ?? (constrained ? "auto" : "none"),
  };
}

const known = new WeakMap<BinningOptions, Settings>();

/** Frozen options are read only once, since a wide table has the same for thousands of columns. */
export function readSettings(options: BinningOptions): Settings {
  const settings = known.get(options) ?? settingsOf(options);
  if (Object.isFrozen(options)) known.set(options, settings);
  return settings;
}
