import { importCard, importFields, pointsColumns, withDevelopment } from "@scorecard/card/validation";
import { fixed, type Given, OptionError, pickOptions, shape } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { defineCommand, type Session } from "../command";
import { type labelledFields, readData } from "../data";
import { planFor, successorFields, writeModel } from "../model";
import { fileSource } from "../source";
import { printable, textTable } from "../text";

type Options = Given<typeof importFields & typeof labelledFields>;

/** Labels such as 007 or 2024-03 must stay as they were typed, so a column of them is read again as text. */
async function readPoints(path: string, options: Options, session: Session): Promise<Table> {
  const layout = { ...options, target: undefined, asText: [], asNumber: [] };
  // The expected names pick the sheet and the header line out of several.
  const plan = {
    lenient: true,
    expected: options.pointsColumn ? [options.pointsColumn] : ["points", "Points"],
  } as const;
  const table = await readData(path, layout, session, plan);
  const { variable, bin, points } = pointsColumns(table, options);
  if (variable.type === "category" && bin.type === "category" && points.type === "number") return table;
  const asTyped = { ...layout, asText: [variable.name, bin.name], asNumber: [points.name] };
  return readData(path, asTyped, { ...session, note: () => {} }, plan);
}

export const command = defineCommand({
  arguments: { "<table>": "A points table as CSV or xlsx, with a line for each bin: its variable, range and points." },
  options: {
    ...successorFields,
    target: shape.optional(shape.text("The column of --data that holds the outcome.")),
    data: shape.optional(shape.text("The card's development rows. Their counts are kept for monitoring and reasons.")),
    ...importFields,
  },
  async run([path], options, session) {
    const { data, target } = options;
    if (data !== undefined && target === undefined) throw new OptionError("--data needs --target.");
    const imported = importCard(await readPoints(path, options, session), pickOptions(importFields, options));
    // The sheet and the lines that were named are those of the points table.
    const rows = { ...options, sheet: undefined, headerLine: undefined, skipLines: [] };
    const { card, warnings } =
      data === undefined
        ? { ...imported, warnings: [] }
        : await withDevelopment(imported.card, await fileSource(data, rows, session, planFor(imported.card)));
    const written = await writeModel(options.out, card, session);

    const { baseScore, baseOdds, pdo } = card.scale;
    if (!["baseScore", "baseOdds", "pdo"].some((key) => session.given.has(key))) {
      warnings.push(
        `A points table does not say how its scores read as odds, so probabilities assume ${baseScore} points at ${baseOdds}:1 and ${pdo} to double. Give --base-score, --base-odds and --pdo, or run calibrate.`,
      );
    }
    const { notes } = imported;
    const lines = card.variables.flatMap(({ name, rules, bins }) =>
      bins.map(({ label, points, flag = "" }, b) => [
        b === 0 ? name : "",
        b === 0 ? rules.map((rule) => rule.type).join(" × ") : "",
        label,
        String(points),
        flag,
      ]),
    );
    const summary = [
      card.basePoints && `Every score starts from ${card.basePoints} base points.`,
      card.development && `On the ${card.development.rows} rows of --data, AUC is ${fixed(card.development.auc, 3)}.`,
      `Wrote ${written}.`,
    ];
    return {
      json: { id: card.id, basePoints: card.basePoints, variables: card.variables, notes, warnings },
      text: () =>
        [
          textTable(["Variable", "Read as", "Bin", "Points", "Flag"], lines, "lllrl"),
          "",
          ...notes.map(printable),
          ...summary.filter(Boolean),
        ].join("\n"),
      warnings,
    };
  },
});
