import { resolve } from "node:path";
import { writeFiles } from "@scorecard/io/node";
import { fitRegression, type Intervals, predictIntervals, regressionFields } from "@scorecard/ols";
import { OptionError, pickOptions, shape } from "@scorecard/runtime";
import { defineCommand } from "../command";
import { DATA_HELP, labelledFields, readData } from "../data";
import { regressionText } from "../regression-text";

function csvOf({ prediction, lower, upper }: Intervals): string {
  return `prediction,lower,upper\n${Array.from(prediction, (value, row) => `${value},${lower[row]},${upper[row]}\n`).join("")}`;
}

export const command = defineCommand({
  arguments: { "<data>": DATA_HELP },
  options: {
    ...labelledFields,
    ...regressionFields,
    predict: shape.optional(shape.text("A table of rows to predict for. Needs --out.")),
    out: shape.optional(shape.text("The CSV file for the predictions and their intervals.")),
    observation: shape.flag("Give intervals for one new observation, and not for the mean.", { default: false }),
  },
  async run([data], options, session) {
    const { predict, out, observation } = options;
    if ((predict === undefined) !== (out === undefined)) throw new OptionError("--predict and --out go together.");
    if (out !== undefined && [data, predict as string].some((input) => resolve(input) === resolve(out))) {
      throw new OptionError("--out would overwrite a table that is being read.");
    }
    const settings = { ...pickOptions(regressionFields, options), covariance: options.covariance || out !== undefined };
    const fit = await fitRegression(await readData(data, options, session), settings, session);
    if (predict !== undefined && out !== undefined) {
      const intervals = predictIntervals(fit, await readData(predict, options, session), { observation });
      await writeFiles({ [out]: csvOf(intervals) });
    }
    return { json: fit, text: () => regressionText(fit), warnings: fit.warnings };
  },
});
