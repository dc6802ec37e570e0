import * as points from "@scorecard/import";
import { readTable } from "@scorecard/io";
import {
  type Card,
  cardInputs,
  type Given,
  hasOdds,
  PLAIN_CELL,
  pickOptions,
  readOptions,
  sealCard,
  shape,
} from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { type Data, isFile, type JobContext, type TableFile } from "./data/data";
import { laterFields, recordOf } from "./data/options";
import { readRows } from "./data/read";
import { noteRows } from "./data/samples";
import { withSource } from "./data/source";
import { type Unreached, withDevelopment, withFittedOdds } from "./import-counts";
import { wholeTraining, widenedRuleRanges } from "./lending";

export const importFields = {
  ...laterFields,
  target: shape.optional(shape.text("The column of the development rows that holds the outcome.")),
  ...points.importFields,
};

type ImportOptions = Given<typeof importFields>;

const MOST_BYTES = 20e6;

/** Labels such as 007, 2024-03 or NA must stay as they were typed, so a column of them is read again as text. */
async function readPoints(data: Data, options: ImportOptions, context: JobContext): Promise<Table> {
  const notMissing = PLAIN_CELL.missing.filter(Boolean);
  const layout = { ...options, target: undefined, asText: [], asNumber: [], missingValues: [], notMissing };
  // The expected names pick the sheet and the header line out of several.
  const plan = {
    lenient: true,
    // A variable may be named on a line of its own.
    keepHeadings: true,
    expected: options.pointsColumn ? [options.pointsColumn] : ["points", "Points"],
  } as const;
  const table = await readRows(data, layout, context, plan);
  const { variable, bin, bounds } = points.pointsColumns(table, options);
  const labels = [variable, bin, ...table.columns.filter(({ name }) => name === "reason_code")];
  const asText = [...labels, ...bounds.filter(({ type }) => type === "date")].flatMap((column) =>
    column && column.type !== "category" ? column.name : [],
  );
  return asText.length === 0 ? table : readRows(data, { ...layout, asText }, { ...context, onNote: undefined }, plan);
}

/** A file is read once, since it may be standard input, and is PMML if it is XML. */
async function readCard(source: Data | string, options: ImportOptions, context: JobContext): Promise<points.Imported> {
  const own = pickOptions(points.importFields, options);
  if (typeof source === "string") return points.importPmml(source, own);
  const file = isFile(source) ? await source.whole?.(MOST_BYTES) : undefined;
  const xml = file && points.xmlText(file.bytes);
  if (xml) return points.importPmml(xml, own);
  const held: TableFile | undefined = file && {
    read: (plan, within) => readTable(file.bytes, { name: file.name, ...plan }, within),
  };
  return points.importCard(await readPoints(held ?? source, options, context), own);
}

/**
 * Turns a points table, or PMML as a file or as text, into a card that scores exactly as it does. `data` holds its
 * development rows, and `unreached` then lists the lines that none of them fell in.
 */
export async function importCard(
  source: Data | string,
  { data, ...options }: ImportOptions & { readonly data?: Data } = {},
  context: JobContext = {},
): Promise<{ card: Card; notes: string[]; warnings: string[]; unreached?: Unreached[] }> {
  readOptions(importFields, options);
  // The sheet and the lines that were named are those of the points table.
  const { sheet: _sheet, headerLine: _line, skipLines: _lines, ...rows } = options;
  const { card: bare, notes, warnings } = await readCard(source, options, context);
  const developed =
    data &&
    (await withSource(
      data,
      rows,
      context,
      async (opened) => {
        const { training, account } = opened;
        noteRows(account, context);
        const { definition, derived } = recordOf(rows, account);
        const recorded = { definition: { ...bare.definition, ...definition }, derived: bare.derived ?? derived };
        const counted = await withDevelopment({ ...bare, ...recorded }, training);
        const ruleRanges = await widenedRuleRanges(counted.card, wholeTraining(opened, context));
        return { ...counted, card: sealCard({ ...(await withFittedOdds(counted.card, training)), ruleRanges }) };
      },
      {
        card: {
          variables: bare.variables,
          derived: bare.derived,
          ...(bare.target && { target: bare.target, definition: bare.definition }),
        },
        columns: cardInputs(bare).map(({ name }) => name),
        outcome: "required",
      },
    ));
  const card = developed?.card ?? bare;
  warnings.push(...(developed?.warnings ?? []));
  if (!hasOdds(bare)) {
    const lacking = "The file does not say how its scores read as odds";
    if (hasOdds(card)) notes.push(`${lacking}, so probabilities were calibrated on the development rows.`);
    else
      warnings.push(`${lacking}, so the card gives no probabilities. Give ${points.ODDS_OPTIONS}, or run calibrate.`);
  }
  return { card, notes, warnings, unreached: developed?.unreached };
}
