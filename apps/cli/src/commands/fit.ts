import { join } from "node:path";
import { cardFields, fitCard } from "@scorecard/card";
import { writeFiles } from "@scorecard/io/node";
import { giniOf } from "@scorecard/metrics";
import { type Development, pickOptions, saveModel, shape } from "@scorecard/runtime";
import { roleFields } from "@scorecard/table";
import { defineCommand } from "../command";
import { labelledFields } from "../data";
import { cardText } from "../show/card";
import { databaseFields, SOURCE_HELP, withSource } from "../source";
import { fixed, printable } from "../text";

export const command = defineCommand({
  arguments: { "<data>": SOURCE_HELP },
  options: {
    ...labelledFields,
    ...databaseFields,
    out: shape.text("The folder for model.json and the report."),
    report: shape.flag("Write the report, and do the work that only it needs.", { default: true }),
    rejects: shape.optional(shape.text("A table of rejected applicants, whose outcomes are inferred.")),
    ...cardFields,
  },
  async run([data], options, session) {
    const { target: _target, bad: _bad, ...recorded } = pickOptions(roleFields, options);
    const fit = await withSource(data, options, session, (source) =>
      fitCard(source, pickOptions(cardFields, options), session, {
        recorded,
        crossValidateIv: options.report,
      }),
    );
    const { card, columns, steps, notes, warnings } = fit;
    const modelPath = join(options.out, "model.json");
    const page = options.report && (await (await import("@scorecard/report")).reportHtml(fit));
    await writeFiles({ [modelPath]: saveModel(card), ...(page && { [join(options.out, "report.html")]: page }) });

    const { auc, ks, rows } = card.development as Development;
    const dropped = columns.flatMap(({ name, dropped: reason }) => (reason ? [{ name, reason }] : []));
    const training = { rows, auc, gini: giniOf(auc), ks };
    const summary = `A ${card.style} card of ${card.variables.length} variables. On its ${rows} training rows: Gini ${fixed(giniOf(auc), 3)}, KS ${fixed(ks, 3)}.`;
    return {
      json: { id: card.id, style: card.style, variables: card.variables, training, dropped, steps, notes, warnings },
      text: () => [cardText(fit), "", ...notes.map(printable), summary, `Wrote ${modelPath}.`].join("\n"),
      warnings,
    };
  },
});
