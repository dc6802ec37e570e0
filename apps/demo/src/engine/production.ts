import { memorySource, monitorCard, type monitorFields } from "@scorecard/card";
import type { ExportOptions } from "@scorecard/export";
import type { layoutFields } from "@scorecard/io";
import { type Card, cardInputs, type Given } from "@scorecard/runtime";
import { unlabelledRows } from "@scorecard/table";
import type { Loans } from "../config";
import { readFile } from "./loans";

interface MonitorRequest {
  readonly card: Card;
  readonly later: Loans;
  readonly layout: Given<typeof layoutFields>;
  readonly options: Given<typeof monitorFields>;
}

export async function monitor({ card, later, layout, options }: MonitorRequest) {
  const table = await readFile(later.file, { ...layout, inputs: cardInputs({ variables: card.variables }) });
  const names = table.columns.map(({ name }) => name);
  // New rows are weighted as the card's own were, if they have that column.
  const [weight, frequency] = [card.settings.weight, card.settings.frequency].map((role) =>
    names.find((name) => name === role),
  );
  const found = await monitorCard(card, memorySource(unlabelledRows(table, { weight, frequency })), options);
  return { found, names, notes: table.notes };
}

export async function exported({ card, ...options }: { card: Card } & ExportOptions) {
  const { EXTENSIONS, exportCard } = await import("@scorecard/export");
  return { name: `scorecard.${EXTENSIONS[options.format]}`, content: await exportCard(card, options) };
}
