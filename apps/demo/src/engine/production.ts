import { monitorCard } from "@scorecard/card";
import { analyseHistory } from "@scorecard/card/history";
import { importCard, validateCard, validateFields } from "@scorecard/card/validation";
import type { ExportOptions } from "@scorecard/export";
import { layoutFields, scoreTable, tableCsv } from "@scorecard/io";
import { type Card, pickOptions, saveModel } from "@scorecard/runtime";
import type { Config } from "../choices/config";
import type { Study, Upload } from "../choices/files";
import { bytesOf, optionalFile, tableFile } from "./tables";

/** A command on a table, a second one that an option of it names, and its section of the config. */
interface Command<Options> {
  readonly table: Upload;
  readonly second?: Upload;
  readonly options: Options;
}

/** A job's result, with what it noted while it read. */
async function withNotes<T>(job: (context: { onNote: (note: string) => void }) => Promise<T>) {
  const notes: string[] = [];
  return { found: await job({ onNote: (note) => notes.push(note) }), notes };
}

async function blobOf(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Blob> {
  const parts: BlobPart[] = [];
  for await (const chunk of chunks) parts.push(chunk.slice());
  return new Blob(parts);
}

export const monitor = ({ card, table, second, options }: Command<Config["monitor"]> & { readonly card: Card }) =>
  withNotes((context) =>
    monitorCard(card, tableFile(table, "later"), { ...options, baseline: optionalFile(second, "baseline") }, context),
  );

/** The checks of `scorecard validate`, on later loans whose outcomes are known. */
export async function checkLater({ card, table, options = {} }: Command<Config["monitor"]> & { readonly card: Card }) {
  // Monitoring can count rows with no outcome, and this cannot.
  const { dropUnlabelled, dropOutcomes, ...own } = pickOptions(validateFields, options);
  const found = await validateCard(card, tableFile(table, "later"), own);
  const { waterfall, notes, checks, warnings } = found;
  const { validationHtml } = await import("@scorecard/report");
  const page = await validationHtml(card, found, { waterfall, notes, facts: { Data: table.name } });
  return { checks, warnings, notes, page };
}

export const imported = ({ table, second, options }: Command<Config["import"]>) =>
  withNotes((context) =>
    importCard(tableFile(table, "points"), { ...options, data: optionalFile(second, "development") }, context),
  );

const analysed = ({ table, second, options }: Command<Config["history"]>) =>
  withNotes((context) =>
    analyseHistory(tableFile(table, "history"), { ...options, join: optionalFile(second, "join") }, context),
  );

export async function history(request: Command<Config["history"]>) {
  const { found, notes } = await analysed(request);
  const { findings, loans, today } = found;
  // The options that the command line writes beside these loans.
  const roles: Config | undefined = loans && {
    target: "bad",
    group: loans.columns[0].name,
    date: "cohort",
    ...(findings.afterObservation && { panel: true }),
  };
  return { found: findings, notes, roles, hasToday: today !== undefined };
}

/** The goods and bads of a history, or today's accounts, as the CSV file that the command line writes. */
export async function historyTable({ which, ...request }: Command<Config["history"]> & { which: "loans" | "today" }) {
  const table = (await analysed(request)).found[which];
  return blobOf(table ? tableCsv(table) : []);
}

/** The loans' scores, or the WOE of each of the card's variables, beside their outcome, as `scorecard score` writes them. */
export async function scored({ card, study, woe }: { card: Card; study: Study; woe: boolean }) {
  const { files, config } = study;
  const keep = [config.group, config.target].filter(
    (name) => name !== undefined && !Object.hasOwn(config.derive ?? {}, name),
  );
  const options = { ...pickOptions(layoutFields, config), name: files.loans.name, keep: keep as string[], woe };
  return blobOf((await scoreTable(saveModel(card), await bytesOf(files.loans, "loans"), options)).bytes);
}

export async function cases({ card, reasons }: { card: Card; reasons: number }) {
  return (await (await import("@scorecard/export")).caseFile(card, "xlsx", reasons)).contents;
}

export async function exported({ card, ...options }: { card: Card } & ExportOptions) {
  const { EXTENSIONS, exportCard } = await import("@scorecard/export");
  return { name: `scorecard.${EXTENSIONS[options.format]}`, content: await exportCard(card, options) };
}
