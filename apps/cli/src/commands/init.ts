import { existsSync } from "node:fs";
import { dataFields, suggestTarget } from "@scorecard/card";
import { configComment, configTemplate } from "@scorecard/io/config";
import { writeFiles } from "@scorecard/io/node";
import { InputError, quote, shape } from "@scorecard/runtime";
import type { ColumnProfile } from "@scorecard/sample";
import { defineCommand } from "../command";
import { DATA_HELP, dataAt } from "../data";
import { printable, shellWord } from "../text";
import { command as fit } from "./fit";

function columnLine({ name, type, gaps, special, unusable }: ColumnProfile): string {
  const facts = [
    type,
    gaps > 0 && `${gaps} missing`,
    special.length > 0 && `likely codes ${special.join(", ")}`,
    unusable && `left out as ${unusable}`,
  ];
  return configComment(`${quote(name)}: ${facts.filter(Boolean).join("; ")}`);
}

export const command = defineCommand({
  arguments: { "<data>": DATA_HELP },
  options: {
    ...dataFields,
    target: shape.optional(shape.text("The column that holds the outcome. Default: guessed.")),
    out: shape.text("The file to write, or - for standard output.", { default: "scorecard.yaml" }),
    overwrite: shape.flag("Replace the file if it exists.", { default: false }),
  },
  async run([data], { out, overwrite }, session) {
    if (out !== "-" && !overwrite && existsSync(out)) {
      throw new InputError(`${out} exists, and may hold your edits. Choose another --out, or give --overwrite.`);
    }
    const given = session.pick(dataFields);
    const { target, rows, columns } = await suggestTarget(dataAt(data, session), given, session);
    const { out: _, ...fields } = fit.options;
    const config = [
      configComment("Options for Scorecard. Use them with: scorecard fit DATA --config FILE"),
      configComment(
        "An option that starts with # shows its default. Remove the # to set it. A flag overrides this file.",
      ),
      "",
      configTemplate(fields, { ...given, target }),
      "",
      configComment("A section named after a command holds options for that command alone."),
      "fit:\n  out: model",
      "",
      configComment(`The columns, in ${rows} rows:`),
      ...columns.map(columnLine),
    ].join("\n");
    if (out === "-") return { json: { target, config }, text: () => config };
    await writeFiles({ [out]: `${config}\n` });
    const next = `Wrote ${out}, with the target ${quote(target)}. Next: scorecard fit ${shellWord(data)} --config ${shellWord(out)}`;
    return { json: { target, out }, text: () => printable(next) };
  },
});
