import { extname, resolve } from "node:path";
import {
  CASE_FORMATS,
  cardDeclarations,
  caseFile,
  EXTENSIONS,
  type ExportFormat,
  exportCard,
  exportFields,
} from "@scorecard/export";
import { engineFields, type Verification, verifyExport } from "@scorecard/export/node";
import { writeFiles } from "@scorecard/io/node";
import { InputError, OptionError, pickOptions, shape } from "@scorecard/runtime";
import { defineCommand } from "../command";
import { interruptible } from "../interrupt";
import { MODEL_HELP, readCard } from "../model";
import { printable } from "../text";

const SHOWN_DIFFERENCES = 8;

const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

function formatOf(out: string | undefined): ExportFormat {
  const extension = extensionOf(out ?? "").replace(/^js$/, "mjs");
  const formats = Object.keys(EXTENSIONS) as ExportFormat[];
  const format = formats.find((each) => EXTENSIONS[each] === extension);
  if (!format) throw new OptionError(`Give --format: one of ${formats.join(", ")}.`);
  return format;
}

function caseFormatOf(path: string): (typeof CASE_FORMATS)[number] {
  const format = CASE_FORMATS.find((each) => each === (extensionOf(path) || "csv"));
  if (!format) throw new OptionError("--cases must end in .csv, .xlsx or .json.");
  return format;
}

function differenceError({ engine, cases, differences }: Verification): InputError {
  const lines = differences
    .slice(0, SHOWN_DIFFERENCES)
    .map(({ case: number, purpose, column, expected, found }) =>
      printable(`  case ${number} (${purpose}): ${column} is ${found}, where the model gives ${expected}`),
    );
  const failed = new Set(differences.map((difference) => difference.case)).size;
  return new InputError(
    [
      `On ${engine} the export differs from the model on ${failed} of ${cases} cases, so nothing was written:`,
      ...lines,
    ].join("\n"),
  );
}

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP },
  options: {
    ...exportFields,
    format: shape.optional({
      ...exportFields.format,
      description: "What to write. Default: by the extension of --out.",
    }),
    out: shape.optional(shape.text("The file to write. Default: standard output.")),
    cases: shape.optional(
      shape.text("A .csv, .xlsx or .json file to write test rows to, with their expected results."),
    ),
    verify: shape.flag("Run the export on the test rows, and fail if any result differs from the model's.", {
      default: false,
    }),
    ...engineFields,
  },
  async run([model], options, session) {
    const { out, cases, verify, reasons } = options;
    const onlyCases = cases !== undefined && options.format === undefined && out === undefined && !verify;
    const format = onlyCases ? undefined : (options.format ?? formatOf(out));
    if (out !== undefined && cases !== undefined && resolve(out) === resolve(cases))
      throw new OptionError("--out and --cases must be different files.");
    if (format === "xlsx" && out === undefined && (session.json || process.stdout.isTTY))
      throw new OptionError("--format xlsx needs --out.");
    const card = await readCard(model);
    const settings = format && { ...pickOptions(exportFields, options), format };
    const contents = settings && (await exportCard(card, settings));
    const tests = cases === undefined ? undefined : await caseFile(card, caseFormatOf(cases), reasons);
    const verified =
      verify && settings
        ? await interruptible((signal) =>
            verifyExport(card, { ...settings, ...pickOptions(engineFields, options) }, { signal }),
          )
        : undefined;
    if (verified?.differences.length) throw differenceError(verified);

    const declarations = format === "js" ? out?.match(/^(.*)\.(m?)js$/) : undefined;
    const files = {
      ...(out !== undefined && contents && { [out]: contents }),
      ...(declarations && { [`${declarations[1]}.d.${declarations[2]}ts`]: cardDeclarations(card) }),
      ...(cases !== undefined && tests && { [cases]: tests.contents }),
    };
    await writeFiles(files);
    if (verified) session.note(`Verified on ${verified.engine}: all ${verified.cases} cases agree with the model.`);
    for (const path of Object.keys(files)) session.note(`Wrote ${path}.`);
    if (out === undefined && contents && !session.json) process.stdout.write(contents);
    const warnings = tests?.warnings ?? [];
    const text = out === undefined ? contents : undefined;
    return {
      json: { id: card.id, format, text, files: Object.keys(files), cases: tests?.cases, verified, warnings },
      warnings,
    };
  },
});
