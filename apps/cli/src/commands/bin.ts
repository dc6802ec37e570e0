import { extname } from "node:path";
import { applyBins, applyBinsFields, binFields, binTable, type Data } from "@scorecard/card";
import type { BinnedColumn } from "@scorecard/fit";
import { type Contents, protectInput, tableFile, writeFiles } from "@scorecard/io/node";
import { fixed, OptionError, saveModel, shape } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { defineCommand, type Result, type Session } from "../command";
import { dataAt, databaseFields, SOURCE_HELP } from "../data";
import { flagName } from "../flags";
import { readModel } from "../model";
import { formatOf } from "../out-format";
import { binCells, binHeader, manualText } from "../show/bins";
import { printable, textTable } from "../text";

/** A slot that no row has is for scoring, and is no bin of these rows. */
function shown({ bins, rule, fine: _, ...rest }: BinnedColumn) {
  const intervals = rule.type === "number" ? rule.cuts.length + 1 : 0;
  const parts = rule.type === "number" ? { cuts: rule.cuts } : { cuts: [], groups: rule.groups };
  return {
    ...rest,
    type: rule.type,
    ...parts,
    bins: bins.filter((bin, slot) => bin.rows > 0 || (slot < intervals && intervals > 1)),
  };
}

function columnText(column: ReturnType<typeof shown>, isShare: boolean): string {
  const { name, iv, crossValidatedIv, trend, evidentCodes, manual, unmet, bins } = column;
  const facts = [
    `IV ${fixed(iv, 4)}`,
    crossValidatedIv !== undefined && `cross-validated ${fixed(crossValidatedIv, 4)}`,
    trend !== "none" && bins.length > 1 && trend,
    evidentCodes.length > 0 && `evident codes ${evidentCodes.join(", ")}`,
    unmet && `cannot keep to ${unmet.map(flagName).join(" or ")}`,
    manual && manualText(manual),
  ];
  return `${printable(`${name}: ${facts.filter(Boolean).join(", ")}`)}\n${textTable(binHeader(isShare), bins.map(binCells), "lrrrr")}`;
}

const fileFields = {
  out: shape.optional(
    shape.text("A file for the table with each predictor replaced by its WOE: CSV, Parquet, xlsx, JSON or JSON Lines."),
  ),
  save: shape.optional(shape.text("A JSON file to save the bins in.")),
  bins: shape.optional(shape.text("Saved bins to encode the data with, in place of finding new ones.")),
};

const SUFFIXES: Readonly<Record<string, string>> = { training: "", test: "-test", outOfTime: "-out-of-time" };

/** Rows that were held back get files of their own, so that no later step learns from them. */
function tableFiles(out: string, tables: Readonly<Record<string, Table>>): Record<string, Contents> {
  const stem = out.slice(0, out.length - extname(out).length);
  return Object.fromEntries(
    Object.entries(tables).map(([kind, table]) => [
      `${stem}${SUFFIXES[kind]}${extname(out)}`,
      tableFile(table, formatOf(out)),
    ]),
  );
}

async function applySaved(path: string, data: Data, out: string | undefined, session: Session): Promise<Result> {
  if (out === undefined) throw new OptionError("--bins needs --out.");
  const unused = [...Object.keys(binFields), "save"].find(
    (key) => session.given.has(key) && !session.shared.has(key) && !Object.hasOwn(applyBinsFields, key),
  );
  if (unused) throw new OptionError(`${flagName(unused)} is for finding bins, and --bins gives them.`);
  protectInput(path);
  const { table, ...found } = await applyBins(await readModel(path), data, session.pick(applyBinsFields), session);
  session.onProgress({ stage: "Writing", done: 0, total: 1 });
  await writeFiles({ [out]: tableFile(table, formatOf(out)) });
  return {
    json: { rows: table.rows, files: [out], ...found },
    warnings: found.warnings,
    text: () => printable(`Wrote ${table.rows} rows to ${out}.`),
  };
}

export const command = defineCommand({
  arguments: { "<data>": SOURCE_HELP },
  options: { ...binFields, ...fileFields, ...databaseFields },
  async run([path], { table, outcome, save, bins, ...options }, session) {
    // At the top of a config file, `out` is the folder of a model.
    const out = session.shared.has("out") ? undefined : options.out;
    // A format that cannot be written is refused before the work.
    if (out !== undefined) formatOf(out);
    if (out !== undefined && out === save) throw new OptionError("--out and --save name the same file.");
    const data = dataAt(path, session, table);
    if (bins !== undefined) return applySaved(bins, data, out, session);
    if (options.target === undefined) throw new OptionError("--target is missing.", "target");
    const asked = { ...session.pick(binFields), tables: out !== undefined, save: save !== undefined };
    const { variables: binned, tables = {}, saved, ...found } = await binTable(data, asked, session);
    const files = {
      ...(out !== undefined && tableFiles(out, tables)),
      ...(save !== undefined && saved && { [save]: saveModel(saved) }),
    };
    const written = Object.keys(files);
    if (written.length > 0) {
      session.onProgress({ stage: "Writing", done: 0, total: 1 });
      await writeFiles(files);
    }
    const variables = binned.map(shown);
    const { skipped, warnings } = found;
    const notBinned = skipped.map(({ name, reason }) => printable(`${name}: not binned, ${reason}`));
    const closing = written.length > 0 ? [printable(`Wrote ${written.join(", ")}.`)] : [];
    return {
      json: { variables, ...found, ...(written.length > 0 && { files: written }) },
      warnings,
      text: () =>
        [...variables.map((column) => columnText(column, outcome === "share")), ...notBinned, ...closing].join("\n\n"),
    };
  },
});
