import { scoreFields } from "@scorecard/io";
import { scoreFile, spool, writeFiles } from "@scorecard/io/node";
import { OptionError, readEnvelope, shape } from "@scorecard/runtime";
import { defineCommand, type Session } from "../command";
import { DATA_HELP } from "../data";
import { MODEL_HELP, readModel } from "../model";
import { formatOf } from "../out-format";
import { printable } from "../text";

async function print(bytes: AsyncIterable<Uint8Array>, { endProgress }: Session): Promise<void> {
  for await (const chunk of spool(bytes)) {
    endProgress();
    await new Promise((written) => process.stdout.write(chunk, written));
  }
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
    const { bytes, notes, summary } = await scoreFile(saved, data, { ...options, format, task }, session);
    await (out === undefined ? print(bytes, session) : writeFiles({ [out]: bytes })).finally(() => {
      for (const note of notes) session.onNote(note);
    });

    const { notes: closing, ...json } = summary();
    // Scores on standard output need no count of them, unless some rows were referred.
    for (const note of closing.slice(out === undefined && json.referred === 0 ? 1 : 0)) session.note(note);
    return { json: out === undefined ? undefined : json, warnings: json.warnings.map(printable) };
  },
});
