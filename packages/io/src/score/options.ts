import { type Given, shape } from "@scorecard/runtime";
import { layoutFields } from "../input/options";
import { FORMATS } from "../write/formats";

/** The options of scoring a file. */
export const scoreFields = {
  format: shape.optional(shape.choice("The output's format. Default: by its extension, or CSV.", FORMATS)),
  keep: shape.list("Columns to copy to the output.", shape.text("A column."), { default: [] }),
  reasons: shape.integer("Reason codes to give each row.", { default: 0, minimum: 0, maximum: 100 }),
  explain: shape.flag("Add each variable's bin and points, and the model's ID.", { default: false }),
  woe: shape.flag("Give each variable's WOE, under its name, in place of the scores.", { default: false }),
  onInvalid: shape.choice("Stop at a row that cannot be read, or flag it and leave it unscored.", ["stop", "flag"], {
    default: "stop",
  }),
  onChange: shape.choice(
    "Stop if a column has plainly changed its unit or its codes, or warn and go on.",
    ["stop", "warn"],
    {
      default: "stop",
    },
  ),
  reconcile: shape.optional(shape.text("A column of scores made elsewhere, to check against these.")),
  tolerance: shape.number("The most by which a reconciled score may differ, in points.", { default: 0, minimum: 0 }),
  ...layoutFields,
};

export type ScoreFileOptions = Given<typeof scoreFields>;
