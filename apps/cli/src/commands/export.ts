import { writeExport, writeFields } from "@scorecard/export/node";
import { OptionError, pickOptions } from "@scorecard/runtime";
import { defineCommand } from "../command";
import { interruptible } from "../interrupt";
import { MODEL_HELP, readCard } from "../model";

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP },
  options: writeFields,
  async run([model], options, session) {
    if (options.format === "xlsx" && options.out === undefined && (session.json || process.stdout.isTTY))
      throw new OptionError("--format xlsx needs --out.");
    const card = await readCard(model);
    const written = await interruptible((signal) =>
      writeExport(card, pickOptions(writeFields, options), signal, session.onProgress),
    );
    const { verified, files, text, warnings } = written;
    const rows = verified?.rows ? ` and ${verified.rows} rows of the data` : "";
    if (verified)
      session.note(`Verified on ${verified.engine}: all ${verified.cases} cases${rows} agree with the model.`);
    for (const path of files) session.note(`Wrote ${path}.`);
    session.endProgress();
    if (text && !session.json) process.stdout.write(text);
    return { json: { id: card.id, ...written }, warnings };
  },
});
