import { join } from "node:path";
import { type DevelopedCard, developCard, fitCard, fitFields } from "@scorecard/card";
import { writeFiles } from "@scorecard/io/node";
import { saveModel, shape, type Values } from "@scorecard/runtime";
import { evidenceFields } from "@scorecard/validation";
import { defineCommand, type Session } from "../command";
import { dataAt, databaseFields, otherTableFields, requiredTarget, runFacts, SOURCE_HELP } from "../data";
import { writeModel } from "../model";
import { drawOnWorker, readyToDraw, reportPage } from "../page-task";
import { builtJson, builtText } from "../show/built";

const fields = {
  ...fitFields,
  ...requiredTarget,
  ...databaseFields,
  out: shape.text("The folder for model.json, report.html and report.xlsx."),
  report: shape.flag("Make the report, which includes the cross-validation.", { default: true }),
  ...otherTableFields,
};

async function writeReport(
  developed: DevelopedCard,
  data: string,
  options: Values<typeof fields>,
  session: Session,
): Promise<string[]> {
  session.onProgress({ stage: "Drawing the report", done: 0, total: 1 });
  const run = {
    facts: runFacts({ Data: data, "Test table": options.test, Rejects: options.rejects }, options.table),
    options: session.pick(evidenceFields),
  };
  const [page, workbook] = await Promise.all([
    drawOnWorker(session, reportPage, { developed, run }),
    import("@scorecard/report").then(({ reportWorkbook }) => reportWorkbook(developed, run)),
  ]);
  const files = {
    [join(options.out, "model.json")]: saveModel(developed.fit.card),
    [join(options.out, "report.html")]: page,
    [join(options.out, "report.xlsx")]: workbook,
  };
  await writeFiles(files);
  return Object.keys(files);
}

export const command = defineCommand({
  arguments: { "<data>": SOURCE_HELP },
  options: fields,
  async run([data], options, session) {
    const given = {
      ...session.pick(fitFields),
      test: dataAt(options.test, session),
      rejects: dataAt(options.rejects, session),
    };
    const rows = dataAt(data, session, options.table);
    const built = await (options.report
      ? developCard(rows, given, readyToDraw(session))
      : fitCard(rows, given, session));
    const paths =
      "evidence" in built
        ? await writeReport(built, data, options, session)
        : [await writeModel(options.out, built.fit.card, session)];
    return {
      json: builtJson(built),
      text: () => `${builtText(built)}\nWrote ${paths.join(", ")}.`,
      warnings: built.warnings,
    };
  },
});
