import { type Given, optionName, policyFields, scaleFields, shape } from "@scorecard/runtime";

const { decimals: _, higherIs, ...odds } = scaleFields;

/** A table shows its own decimal places, but not how its scores read as odds. */
export const oddsFields = odds;

export const ODDS_OPTIONS = `${optionName("baseScore")}, ${optionName("baseOdds")} and ${optionName("pdo")}`;

export const importFields = {
  variableColumn: shape.optional(shape.text("The column that names each line's variable. Default: found by its name.")),
  binColumn: shape.optional(shape.text("The column of ranges and categories. Default: found by its name.")),
  fromColumn: shape.optional(shape.text("The column of each range's lower bound. Default: found by its name.")),
  toColumn: shape.optional(shape.text("The column of each range's upper bound. Default: found by its name.")),
  pointsColumn: shape.optional(shape.text("The column of points. Default: found by its name.")),
  closed: shape.optional(
    shape.choice("The end that a range such as 25-35 holds, where neighbours share it.", ["left", "right"]),
  ),
  separator: shape.optional(shape.text('What separates the categories of one line, besides " | " and "%,%".')),
  categorical: shape.list(
    "Variables whose lines are categories, though they look like numbers.",
    shape.text("A variable."),
    { default: [] },
  ),
  special: shape.list("The codes of a line that says only Special.", shape.number("A code."), { default: [] }),
  ...oddsFields,
  higherIs,
  ...policyFields,
};

export type ImportOptions = Given<typeof importFields>;
