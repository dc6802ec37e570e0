import { binningFields, manualFields } from "@scorecard/binning/parts";
import {
  type Given,
  type Infer,
  policyFields,
  type Shape,
  scaleFields,
  segmentFields,
  shape,
  type Values,
} from "@scorecard/runtime";
import { selectionFields } from "@scorecard/stepwise/parts";
import { allowField } from "@scorecard/table";

export const MIN_SEGMENT_BADS = 30;

const share = (description: string, value: number): Shape<number> =>
  shape.number(description, { default: value, minimum: 0, maximum: 1 });

/** A column's own version of a general option has no default, so that the general one applies. */
const overrides = Object.fromEntries(
  Object.entries(binningFields).map(([name, field]) => [
    name,
    shape.optional({ ...(field as Shape), default: undefined }),
  ]),
) as {
  [K in keyof typeof binningFields]: ReturnType<typeof shape.optional<NonNullable<Values<typeof binningFields>[K]>>>;
};

const variableFields = {
  ...overrides,
  ...manualFields,
  points: shape.optional(shape.map("Points to set by hand, by the label of the bin.", shape.number("Points."))),
  why: shape.optional(shape.text("Why these choices were made. The model and the report keep it.")),
  reason: shape.optional(shape.text("The wording of this variable as a reason.")),
  reasonCode: shape.optional(shape.text("Its code as a reason.")),
  missingReason: shape.optional(shape.text("The wording for a missing value. Default: NAME is missing.")),
  binReasons: shape.optional(
    shape.map(
      "Reasons for single bins, by the label of the bin.",
      shape.object("A bin's reason.", {
        reason: shape.optional(shape.text("Its wording.")),
        reasonCode: shape.optional(shape.text("Its code.")),
      }),
    ),
  ),
};

/** The options of binning a whole table. */
export const tableBinningFields = {
  ...binningFields,
  variables: shape.optional(
    shape.map("Choices for single columns, by name.", shape.object("A column's choices.", variableFields)),
  ),
  seed: shape.integer("The seed of all randomness.", { default: 1 }),
};

const screeningFields = {
  allow: allowField,
  minIv: shape.number("Leave out a column with less information value.", { default: 0.002, minimum: 0 }),
  maxGaps: share("Leave out a column with a greater share of missing values.", 0.99),
  maxCorrelation: share("Of two columns whose WOE correlate more than this, leave out the weaker.", 0.98),
  falseDiscoveryRate: share("The share of noise that is expected among the columns that pass screening.", 0.1),
  period: shape.optional(shape.text("A column of dates or periods, over which each variable must be stable.")),
  maxPsi: shape.number("Leave out a column whose PSI in any period is above this.", { default: 0.25, minimum: 0 }),
};

const stepwiseFields = {
  model: shape.choice("The model that selects variables. The final fit is logistic.", ["logit", "ols"], {
    default: "logit",
  }),
  criterion: shape.choice("The criterion by which a variable enters or leaves.", ["pvalue", "aic", "bic"], {
    default: "pvalue",
  }),
  pValueEnter: selectionFields.pValueEnter,
  force: selectionFields.force,
  maxVariables: selectionFields.maxVariables,
  maxVif: selectionFields.maxVif,
};

export const rangeFields = {
  minScore: shape.optional(
    shape.number("Fit the scale so that this is the lowest possible score, such as 300.", {
      minimum: -1e5,
      maximum: 1e5,
    }),
  ),
  maxScore: shape.optional(
    shape.number("The highest possible score of that scale, such as 850.", { minimum: -1e5, maximum: 1e5 }),
  ),
};

const columns = (description: string) => shape.optional(shape.list(description, shape.text("A column.")));

const segmentShape = shape.object("A segment. Its own options go over the general ones.", {
  ...segmentFields,
  only: columns("The only columns that its card may use."),
  exclude: columns("Columns that its card may not use."),
  force: columns("Further columns that its card must use."),
  variables: tableBinningFields.variables,
  maxVariables: stepwiseFields.maxVariables,
  maxBins: overrides.maxBins,
  minShare: overrides.minShare,
});

export const cardFields = {
  ...tableBinningFields,
  detectCodes: { ...binningFields.detectCodes, default: true } as Shape<boolean>,
  ...screeningFields,
  ...stepwiseFields,
  refine: shape.flag("Fit the points of all bins jointly, in place of coefficient × WOE.", { default: false }),
  interactions: shape.integer("The most two-variable characteristics to add.", { default: 0, minimum: 0, maximum: 50 }),
  ratios: shape.integer(
    "The most derived columns to find: ratios and differences of two columns, and summaries of related ones.",
    { default: 0, minimum: 0, maximum: 20 },
  ),
  populationBadRate: shape.optional(
    shape.number("The bad rate of the population, if goods and bads were sampled at other rates.", {
      exclusiveMinimum: 0,
      exclusiveMaximum: 1,
    }),
  ),
  rejectMethod: shape.choice("How the outcomes of rejected applicants are inferred.", ["fuzzy", "parcelling"], {
    default: "fuzzy",
  }),
  rejectOdds: shape.number("How many times the odds of bad of a like accepted applicant a rejected one has.", {
    default: 2,
    exclusiveMinimum: 0,
  }),
  segments: shape.optional(
    shape.list("Fit a card for each of these, on one scale. A row is in the first that holds.", segmentShape, {
      minItems: 2,
      maxItems: 50,
    }),
  ),
  minSegmentBads: shape.optional(
    shape.integer(`Refuse a segment with fewer bads, or goods. Default: ${MIN_SEGMENT_BADS}.`, { minimum: 1 }),
  ),
  ...scaleFields,
  ...rangeFields,
  elderly: shape.optional(
    shape.choice(
      "What to do where age would cost applicants of 62 and over points, against US Regulation B. Default: raise.",
      ["raise", "fail", "ignore"],
    ),
  ),
  ageColumn: shape.optional(shape.text("The column of applicants' ages in years. Default: found by its name.")),
  ...policyFields,
};

export type VariableChoices = Values<typeof variableFields>;
export type SegmentChoices = Infer<typeof segmentShape>;
export type TableBinningOptions = Given<typeof tableBinningFields>;
export type CardOptions = Given<typeof cardFields>;
export type CardSettings = Values<typeof cardFields>;

/** What the analyst chose for one column, if anything. */
export function choicesFor({ variables = {} }: Pick<CardOptions, "variables">, name: string): VariableChoices {
  return Object.hasOwn(variables, name) ? variables[name] : {};
}
