import { extname, resolve } from "node:path";
import { writeFiles } from "@scorecard/io/node";
import type { Context } from "@scorecard/numerics";
import {
  type Card,
  type Given,
  InputError,
  OptionError,
  optionName,
  quote,
  readOptions,
  shape,
  type Values,
} from "@scorecard/runtime";
import { CASE_FORMATS, caseFile } from "./cases/file";
import { cardDeclarations } from "./code/javascript";
import { engineFields } from "./engines/engine";
import { EXTENSIONS, exportCard } from "./export";
import { type ExportFormat, exportFields } from "./options";
import { type Verification, verifyExport } from "./verify";

export const writeFields = {
  ...exportFields,
  format: shape.optional({ ...exportFields.format, description: "What to write. Default: by the file's extension." }),
  out: shape.optional(shape.text("The file to write. Default: standard output.")),
  cases: shape.optional(shape.text("A .csv, .xlsx or .json file to write test rows to, with their expected results.")),
  verify: shape.flag("Run the export on the test rows, and fail if any result differs from the model's.", {
    default: false,
  }),
  ...engineFields,
};

const SHOWN_DIFFERENCES = 8;

const extensionOf = (path = ""): string => extname(path).slice(1).toLowerCase();

function formatOf(out?: string): ExportFormat {
  const formats = Object.keys(EXTENSIONS) as ExportFormat[];
  const format = formats.find((each) => EXTENSIONS[each] === extensionOf(out).replace(/^js$/, "mjs"));
  if (!format) throw new OptionError(`Give ${optionName("format")}: one of ${formats.join(", ")}.`, "format");
  return format;
}

function caseFormatOf(path: string): (typeof CASE_FORMATS)[number] {
  const format = CASE_FORMATS.find((each) => each === (extensionOf(path) || "csv"));
  if (!format) throw new OptionError(`${optionName("cases")} must end in .csv, .xlsx or .json.`, "cases");
  return format;
}

/** The options that only some formats take. */
const TAKEN_BY = {
  dialect: ["sql"],
  table: ["sql", "sas"],
  keep: ["sql", "sas"],
  engine: ["sql"],
} as const;

/** Refuses an option that would have no effect. */
function checkHonoured(options: Values<typeof writeFields>, format: ExportFormat | undefined, verify: boolean): void {
  const defaults = readOptions(writeFields, {});
  const isGiven = (key: keyof typeof writeFields): boolean => `${options[key]}` !== `${defaults[key]}`;
  for (const [key, formats] of Object.entries(TAKEN_BY) as [keyof typeof TAKEN_BY, readonly string[]][])
    if (isGiven(key) && !formats.includes(format ?? ""))
      throw new OptionError(`${optionName(key)} is for ${optionName("format")} ${formats.join(" or ")}.`, key);
  if (isGiven("engine") && !verify)
    throw new OptionError(`${optionName("engine")} needs ${optionName("verify")}.`, "engine");
  if (isGiven("rows") && !isGiven("data"))
    throw new OptionError(`${optionName("rows")} needs ${optionName("data")}.`, "rows");
}

function differenceError({ engine, cases, rows = 0, differences }: Verification): InputError {
  const lines = differences.slice(0, SHOWN_DIFFERENCES).map(({ case: number, purpose, column, expected, found }) => {
    return `\n  case ${number}, ${quote(purpose)}: ${column} is ${quote(found)}, where the model gives ${quote(expected)}`;
  });
  const failed = new Set(differences.map((difference) => difference.case)).size;
  return new InputError(
    `On ${engine} the export differs from the model on ${failed} of ${cases + rows} cases, so nothing was written:${lines.join("")}`,
  );
}

/** Writes an export, its declarations and its test cases. If verifying is asked for and fails, it writes nothing. Without `out`, it gives the export as `text`. */
export async function writeExport(
  card: Card,
  options: Given<typeof writeFields>,
  signal?: AbortSignal,
  onProgress?: Context["onProgress"],
) {
  const all = readOptions(writeFields, options);
  const { out, cases, engine, python, data, rows, verify: asked, ...settings } = all;
  const verify = asked || data !== undefined;
  const onlyCases = cases !== undefined && settings.format === undefined && out === undefined && !verify;
  const format = onlyCases ? undefined : (settings.format ?? formatOf(out));
  checkHonoured(all, format, verify);
  if (out !== undefined && cases !== undefined && resolve(out) === resolve(cases))
    throw new OptionError(`${optionName("out")} and ${optionName("cases")} must be different files.`, "cases");
  const contents = format && (await exportCard(card, { ...settings, format }));
  const tests = cases === undefined ? undefined : await caseFile(card, caseFormatOf(cases), settings.reasons);
  const verified =
    verify && format
      ? await verifyExport(card, { ...settings, engine, python, data, rows, format }, { signal, onProgress })
      : undefined;
  if (verified?.differences.length) throw differenceError(verified);

  const declarations = format === "js" ? out?.match(/^(.*)\.(m?)js$/) : undefined;
  const files = {
    ...(out !== undefined && contents && { [out]: contents }),
    ...(declarations && { [`${declarations[1]}.d.${declarations[2]}ts`]: cardDeclarations(card) }),
    ...(cases !== undefined && tests && { [cases]: tests.contents }),
  };
  await writeFiles(files);
  const text = out === undefined ? contents : undefined;
  return { format, text, files: Object.keys(files), cases: tests?.cases, verified, warnings: tests?.warnings ?? [] };
}
