import { compareFields, compareModels } from "@scorecard/card/compare";
import { pickOptions, shape } from "@scorecard/runtime";
import { labelRows, usableInputs } from "@scorecard/table";
import { defineCommand } from "../command";
import { DATA_HELP, labelledFields, readData } from "../data";
import { comparisonText } from "../show/comparison";

export const command = defineCommand({
  arguments: { "<data>": DATA_HELP },
  options: {
    ...labelledFields,
    test: shape.optional(shape.text("A table to test on, in place of cross-validation.")),
    ...compareFields,
  },
  async run([data], options, session) {
    const sample = labelRows(await readData(data, options, session), options);
    const roles = { ...options, bad: sample.target.bad, exclude: [] };
    const inputs = usableInputs(sample.columns);
    const test =
      options.test === undefined
        ? undefined
        : labelRows(await readData(options.test, options, session, { inputs }), roles);
    const comparison = await compareModels(sample, pickOptions(compareFields, options), session, test);
    return { json: comparison, text: () => comparisonText(comparison), warnings: comparison.warnings };
  },
});
