import { join } from "node:path";
import {
  type Built,
  buildCard,
  buildPack,
  evidenceFields,
  type Pack,
  type Plan,
  planFields,
  planOnSource,
  planOnTable,
} from "@scorecard/card/validation";
import { readFields } from "@scorecard/io";
import { writeFiles } from "@scorecard/io/node";
import { OptionError, pickOptions, saveModel, shape, type Values } from "@scorecard/runtime";
import { defineCommand, type Session } from "../command";
import { isDatabaseUrl, labelledFields } from "../data";
import { writeModel } from "../model";
import { readAllRows, readLike, runFacts } from "../samples";
import { builtJson, builtText } from "../show/built";
import { databaseFields, SOURCE_HELP, withSource } from "../source";

const fields = {
  ...labelledFields,
  ...databaseFields,
  out: shape.text("The folder for model.json, report.html and report.xlsx."),
  report: shape.flag("Write the report, and do the work that only it needs.", { default: true }),
  test: shape.optional(shape.text("A table to test the card on.")),
  rejects: shape.optional(shape.text("A table of rejected applicants, whose outcomes are inferred.")),
  ...planFields,
  ...evidenceFields,
};

type Options = Values<typeof fields>;

/** A file's rows can be split in any way. A database is only asked for sums, for as long as `use` takes. */
async function withPlan<T>(
  data: string,
  options: Options,
  session: Session,
  use: (plan: Plan) => Promise<T>,
): Promise<T> {
  const planned = pickOptions(planFields, options);
  if (isDatabaseUrl(data)) {
    if (options.test !== undefined)
      throw new OptionError("--test needs the training rows in a file. Use validate instead.");
    const rejects = options.rejects === undefined ? undefined : await readAllRows(options.rejects, options, session);
    return withSource(data, options, session, (source) => use(planOnSource(source, planned, { rejects })));
  }
  const table = await readAllRows(data, options, session);
  const test = options.test === undefined ? undefined : await readLike(table, options.test, options, session);
  const rejects = options.rejects === undefined ? undefined : await readLike(table, options.rejects, options, session);
  return use(planOnTable(table, planned, session, { test, rejects }));
}

async function writePack(pack: Pack, data: string, options: Options, session: Session): Promise<string[]> {
  session.onProgress({ stage: "Drawing the report", done: 0, total: 1 });
  const { reportHtml, reportWorkbook } = await import("@scorecard/report");
  const unrecorded = Object.entries(pickOptions({ ...readFields, ...evidenceFields }, options));
  const run = {
    facts: runFacts({ Data: data, "Test table": options.test, Rejects: options.rejects }, options.table),
    options: Object.fromEntries(unrecorded.filter(([key]) => session.given.has(key))),
  };
  const files = {
    [join(options.out, "model.json")]: saveModel(pack.fit.card),
    [join(options.out, "report.html")]: await reportHtml(pack, run),
    [join(options.out, "report.xlsx")]: await reportWorkbook(pack, run),
  };
  await writeFiles(files);
  return Object.keys(files);
}

export const command = defineCommand({
  arguments: { "<data>": SOURCE_HELP },
  options: fields,
  async run([data], options, session) {
    const built = await withPlan<Built | Pack>(data, options, session, (plan) =>
      options.report ? buildPack(plan, pickOptions(evidenceFields, options), session) : buildCard(plan, session),
    );
    const paths =
      "evidence" in built
        ? await writePack(built, data, options, session)
        : [await writeModel(options.out, built.fit.card, session)];
    return {
      json: builtJson(built),
      text: () => `${builtText(built)}\nWrote ${paths.join(", ")}.`,
      warnings: built.warnings,
    };
  },
});
