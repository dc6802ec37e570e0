import { conditionShape } from "./condition";
import { envelopeFields } from "./envelope";
import { policyShape } from "./policy";
import { ruleShape } from "./rule";
import { ruleRangeShape } from "./rule-ranges";
import { oddsLineShape, scaleShape } from "./scale";
import { type Infer, type Shape, shape } from "./shape";

const amount = (description: string): Shape<number> => shape.number(description, { minimum: 0 });
const points = (description: string): Shape<number> => shape.number(description, { minimum: -1e9, maximum: 1e9 });

const binShape = shape.object("One line of the card.", {
  label: shape.text("The values that it holds."),
  count: amount("Development rows in it, weighted."),
  bad: amount("Bad development rows in it, weighted."),
  woe: shape.number("Weight of evidence; higher is riskier. On a refined card, the centred log-odds."),
  points: points("What it adds to the score."),
  reason: shape.optional(shape.text("Its own wording as a reason.")),
  reasonCode: shape.optional(shape.text("Its own code as a reason.")),
  flag: shape.optional(
    shape.choice("Rows here are flagged: a rare category, or a value that development never saw or came near.", [
      "other",
      "unseen",
      "out of range",
    ]),
  ),
});

export const variableShape = shape.object("A characteristic of the card.", {
  name: shape.text("Its column, or both columns of a crossed characteristic."),
  segment: shape.optional(shape.text("In a segmented card, the segment whose rows it scores.")),
  description: shape.optional(shape.text("What the data said that its column holds, as a SAS label does.")),
  reason: shape.optional(shape.text("Its wording as a reason. The default is its name.")),
  reasonCode: shape.optional(shape.text("Its code as a reason.")),
  missingReason: shape.optional(shape.text("The wording of its reason for a row whose value is missing.")),
  coefficient: shape.optional(shape.number("Its coefficient in the logistic fit. An imported card has none.")),
  stdError: shape.optional(amount("The coefficient's standard error.")),
  pValue: shape.optional(shape.number("The coefficient's two-sided p-value.", { minimum: 0, maximum: 1 })),
  iv: shape.optional(amount("Its information value on the development rows.")),
  meanPoints: points("The population's mean points, from which reason codes are measured."),
  shrunk: shape.optional(
    shape.flag("Whether its many small categories were shrunk, so that WOE is not that of the counts."),
  ),
  raisedForAge: shape.optional(
    shape.flag("Whether applicants of 62 and over were given the points of a younger band."),
  ),
  blindSpot: shape.optional(
    shape.object("If present, the old policy declined on this column, and the points of some bins are a bound.", {
      bins: shape.list("The bins that accepted loans cannot speak for.", shape.integer("A bin.", { minimum: 0 }), {
        minItems: 1,
      }),
      rejectShare: shape.number("The share of the rejects in them.", { minimum: 0, maximum: 1 }),
    }),
  ),
  rules: shape.list("One rule, whose slots are the bins, or two with a grid.", ruleShape, { minItems: 1, maxItems: 2 }),
  grid: shape.optional(
    shape.list(
      "The bin for each slot of the first rule, then of the second.",
      shape.list("A row.", shape.integer("A bin.", { minimum: 0 })),
    ),
  ),
  bins: shape.list("Its bins.", binShape, { minItems: 1 }),
});

const developmentShape = shape.object("The rows that the card was built on. Every figure is a training figure.", {
  dataHash: shape.text("A fingerprint of the values of every row, whatever their order or file format."),
  rows: amount("Real rows."),
  count: amount("Rows, weighted."),
  bad: amount("Bad rows, weighted."),
  designEffect: shape.optional(
    shape.number("The rows that were the evidence of one, as copies or as one customer's.", { minimum: 1 }),
  ),
  auc: shape.number("Area under the ROC curve. For a share, the generalised AUC.", { minimum: 0, maximum: 1 }),
  ks: shape.number("The Kolmogorov-Smirnov statistic.", { minimum: 0, maximum: 1 }),
  bands: shape.list(
    "The distribution of scores, lowest first: the baseline for monitoring.",
    shape.object("A band of scores.", {
      from: shape.optional(points("Its lowest score. The first band has none.")),
      count: amount("Rows in it, weighted."),
      bad: amount("Bad rows in it, weighted."),
    }),
    { minItems: 1 },
  ),
});

export const segmentFields = {
  name: shape.text("Its name."),
  when: shape.optional(shape.list("Conditions that must all hold. The last segment has none.", conditionShape)),
};

const segmentShape = shape.object("A part of the population that has variables of its own.", {
  ...segmentFields,
  intercept: shape.optional(shape.number("The intercept of its logistic fit.")),
  development: shape.optional(developmentShape),
});

export const cardShape = shape.object("A credit scorecard.", {
  ...envelopeFields(["card"]),
  style: shape.choice(
    "classic: points are coefficient × WOE. refined: all bins were fitted jointly. imported: from a points table.",
    ["classic", "refined", "imported"],
  ),
  parent: shape.optional(shape.text("The ID of the model that this one was calibrated or refitted from.")),
  target: shape.optional(
    shape.object("The outcome that was modelled.", {
      column: shape.text("Its column."),
      bad: shape.text("The value that means bad."),
      outcome: shape.optional(
        shape.choice("share: it runs from 0 to 1, and the card's probability is the expected share.", ["share"]),
      ),
    }),
  ),
  scale: scaleShape,
  calibration: shape.optional(oddsLineShape),
  oddsUnknown: shape.optional(
    shape.flag(
      "Nothing said how this imported card's scores read as odds. Without a calibration it has no probability.",
    ),
  ),
  intercept: shape.optional(shape.number("The intercept of the logistic fit. It is already spread over the points.")),
  basePoints: shape.optional(points("Points that every applicant gets. Only an imported card has them.")),
  segments: shape.optional(
    shape.list("A row is in the first whose conditions hold, and only its variables score the row.", segmentShape, {
      minItems: 2,
    }),
  ),
  segmentColumns: shape.optional(
    shape.list(
      "The columns that those conditions test, in bins with no points. A row in a flagged bin takes the riskiest score of the segments that it may be in.",
      variableShape,
      { minItems: 1 },
    ),
  ),
  variables: shape.list("The score is the sum of one bin's points from each.", variableShape, { minItems: 1 }),
  policy: shape.optional(policyShape),
  ruleRanges: shape.optional(
    shape.list("A condition of a policy rule is taken to hold where a raw input is outside these.", ruleRangeShape),
  ),
  development: shape.optional(developmentShape),
  settings: shape.map("The options that built the card.", shape.anything("An option's value.")),
});

export type Card = Infer<typeof cardShape>;
export type Variable = Infer<typeof variableShape>;
export type Segment = Infer<typeof segmentShape>;
export type Bin = Infer<typeof binShape>;
export type Development = Infer<typeof developmentShape>;
