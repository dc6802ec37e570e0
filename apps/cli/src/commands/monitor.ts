import { join } from "node:path";
import { monitorCard, monitorFields, type Source } from "@scorecard/card";
import { readFields } from "@scorecard/io";
import { writeFiles } from "@scorecard/io/node";
import { pickOptions, shape } from "@scorecard/runtime";
import { roleFields } from "@scorecard/table";
import { defineCommand } from "../command";
import { MODEL_HELP, planFor, readCard } from "../model";
import { monitoringText } from "../show/monitoring";
import { databaseFields, SOURCE_HELP, withSource } from "../source";

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP, "<data>": SOURCE_HELP },
  options: {
    ...monitorFields,
    baseline: shape.optional(shape.text("A table to compare with. Default: the development counts in the model.")),
    out: shape.optional(shape.text("The page to write: a file that ends in .html, or a folder for monitor.html.")),
    ...databaseFields,
    baselineTable: shape.optional(
      shape.text("The baseline's table or view, in the database of --baseline or else of the data."),
    ),
    weight: roleFields.weight,
    frequency: roleFields.frequency,
    ...readFields,
  },
  async run([model, data], options, session) {
    const card = await readCard(model);
    const { by, out, baselineTable, baseline = baselineTable && data } = options;
    const against = (before?: Source) =>
      withSource(
        data,
        options,
        session,
        (source) => monitorCard(card, source, pickOptions(monitorFields, options), before),
        planFor(card, by === undefined ? [] : [by]),
      );
    const found = await (baseline
      ? withSource(baseline, { ...options, table: baselineTable }, session, against, planFor(card))
      : against());

    const page = out === undefined || /\.html?$/i.test(out) ? out : join(out, "monitor.html");
    if (page) await writeFiles({ [page]: await (await import("@scorecard/report")).monitorHtml(found) });
    return {
      json: found,
      text: () => monitoringText(found) + (page ? `\n\nWrote ${page}.` : ""),
      warnings: found.warnings,
    };
  },
});
