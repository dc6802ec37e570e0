import { existsSync } from "node:fs";
import { type ColumnProfile, profileTable } from "@scorecard/card";
import { writeFiles } from "@scorecard/io/node";
import { InputError, quote, shape } from "@scorecard/runtime";
import { type Column, labelRows, outcomeKey, summarize, type Table } from "@scorecard/table";
import { defineCommand } from "../command";
import { comment, optionsText } from "../config-template";
import { DATA_HELP, labelledFields, readData } from "../data";
import { printable } from "../text";
import { command as fit } from "./fit";

const TARGET_WORDS = /bad|default|target|outcome|label|class|delinq|overdue|credit|^y$/i;

function hasTwoOutcomes(column: Column): boolean {
  if (column.type === "category") return new Set(column.levels.map(outcomeKey)).size === 2;
  const summary = summarize(column);
  return summary.whole === true && summary.distinct === 2;
}

/** The last column of two outcomes whose name suggests one, or else the table's last if it has two. */
function guessTarget({ columns }: Table): string {
  const binary = columns.filter(hasTwoOutcomes);
  const found =
    binary.findLast(({ name }) => TARGET_WORDS.test(name)) ?? binary.find((each) => each === columns.at(-1));
  if (!found) throw new InputError("No column looks like the outcome. Name it with --target.");
  return found.name;
}

function columnLine({ name, type, gaps, special, unusable }: ColumnProfile): string {
  const facts = [
    type,
    gaps > 0 && `${gaps} gaps`,
    special.length > 0 && `likely codes ${special.join(", ")}`,
    unusable && `left out as ${unusable}`,
  ];
  return comment(`${quote(name)}: ${facts.filter(Boolean).join("; ")}`);
}

export const command = defineCommand({
  arguments: { "<data>": DATA_HELP },
  options: {
    ...labelledFields,
    target: shape.optional(shape.text("The column that holds the outcome. Default: guessed.")),
    out: shape.text("The file to write, or - for standard output.", { default: "scorecard.yaml" }),
    overwrite: shape.flag("Replace the file if it exists.", { default: false }),
  },
  async run([data], { out, overwrite, ...options }, session) {
    if (out !== "-" && !overwrite && existsSync(out)) {
      throw new InputError(`${out} exists, and may hold your edits. Choose another --out, or give --overwrite.`);
    }
    const table = await readData(data, options, session);
    const target = options.target ?? guessTarget(table);
    // What `fit` would refuse is refused now, so that the file works as it is written.
    const { columns } = labelRows(table, { ...options, target });
    const given = Object.entries(options).filter(([key]) => session.given.has(key));
    const { target: targetField, out: _, ...others } = fit.options;
    const config = [
      comment("Options for Scorecard. Use them with: scorecard fit DATA --config FILE"),
      comment("An option that starts with # shows its default. Remove the # to set it. A flag overrides this file."),
      "",
      optionsText({ target: targetField, ...others }, { ...Object.fromEntries(given), target }),
      "",
      comment("A section named after a command holds options for that command alone."),
      "fit:\n  out: model",
      "",
      comment(`The columns, in ${table.rows} rows:`),
      ...profileTable({ rows: table.rows, columns }).map(columnLine),
    ].join("\n");
    if (out === "-") return { json: { target, config }, text: () => config };
    await writeFiles({ [out]: `${config}\n` });
    const next = `Wrote ${out}, with the target ${quote(target)}. Next: scorecard fit ${data} --config ${out}`;
    return { json: { target, out }, text: () => printable(next) };
  },
});
