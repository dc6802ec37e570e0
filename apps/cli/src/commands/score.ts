import { extname } from "node:path";
import { FORMATS, type Format, scoreFields, type Tally } from "@scorecard/io";
import { scoreFile, writeFiles } from "@scorecard/io/node";
import { InputError, OptionError, quote, readEnvelope, shape } from "@scorecard/runtime";
import { defineCommand } from "../command";
import { DATA_HELP } from "../data";
import { MODEL_HELP, readModel } from "../model";
import { printable } from "../text";

function formatOf(out: string): Format {
  const extension = extname(out).slice(1).toLowerCase().replace("ndjson", "jsonl");
  if (["tsv", "xls", "gz", "zip"].includes(extension)) {
    throw new OptionError(`--out cannot be a .${extension} file. The formats are ${FORMATS.join(", ")}.`);
  }
  return FORMATS.find((format) => format === extension) ?? "csv";
}

async function print(bytes: AsyncIterable<Uint8Array>): Promise<void> {
  for await (const chunk of bytes) await new Promise((written) => process.stdout.write(chunk, written));
}

const rowsText = (rows: number): string => `${rows} ${rows === 1 ? "row" : "rows"}`;

function warningsOf({ flagged, flags, invalid, empty }: Tally): string[] {
  const commonest = [...flags].sort((a, b) => b[1] - a[1]).map(([flag, rows]) => `${flag} (${rows})`);
  const listed = `${commonest.slice(0, 8).join(", ")}${commonest.length > 8 ? ", ..." : "."}`;
  return [
    flagged > 0 && printable(`${rowsText(flagged)} flagged: ${listed}`),
    invalid > 0 && `${rowsText(invalid)} invalid and left unscored. The flags column says why.`,
    empty > 0 && `${rowsText(empty)} with a gap in every column that the model reads.`,
  ].filter((warning) => warning !== false);
}

function mismatchError({ rows, mismatches, examples }: Tally, column: string): InputError {
  const lines = examples.map(
    ({ line, ours, theirs }) => `  line ${line}: ${theirs ?? "no score"}, where the model gives ${ours ?? "no score"}`,
  );
  if (mismatches > examples.length) lines.push(`  and ${mismatches - examples.length} more`);
  return new InputError(
    [`${quote(column)} differs from the model on ${mismatches} of ${rowsText(rows)}:`, ...lines].join("\n"),
  );
}

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP, "<data>": DATA_HELP },
  options: { out: shape.optional(shape.text("The file to write. Default: standard output.")), ...scoreFields },
  async run([model, data], { out, ...options }, session) {
    const format = options.format ?? (out === undefined ? (session.json ? "json" : "csv") : formatOf(out));
    if (out === undefined && session.json && format !== "json") {
      throw new OptionError(`With --json, --format ${format} needs --out.`);
    }
    if (out === undefined && process.stdout.isTTY && (format === "xlsx" || format === "parquet")) {
      throw new OptionError(`--format ${format} needs --out.`);
    }
    const saved = await readModel(model);
    const task = readEnvelope(saved).kind === "card" ? undefined : (await import("../model-task")).scoreModelPart;
    const { bytes, tally, notes } = await scoreFile(saved, data, { ...options, format, task }, session);
    for (const note of notes) session.note(printable(note));
    await (out === undefined ? print(bytes) : writeFiles({ [out]: bytes }));

    const { rows, flagged, referred, invalid, flags } = tally;
    const counts = `${flagged} flagged, ${referred} referred, ${invalid} invalid`;
    if (out !== undefined || referred > 0) session.note(`Scored ${rowsText(rows)}: ${counts}.`);
    if (options.reconcile !== undefined) {
      if (tally.mismatches > 0) throw mismatchError(tally, options.reconcile);
      session.note(`${quote(options.reconcile)} agrees with the model on ${rowsText(rows)} of ${rows}.`);
    }
    const warnings = warningsOf(tally);
    const json = { rows, flagged, referred, invalid, flags: Object.fromEntries(flags), warnings };
    return { json: out === undefined ? undefined : json, warnings };
  },
});
