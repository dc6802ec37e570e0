import { type Bin, InputError, parseNumber, quote } from "@scorecard/runtime";
import { type Column, rowPlace, type Table, valueAt } from "@scorecard/table";
import { boundsLabel } from "./bounds";
import { headed, pointsColumns } from "./columns";
import { spanOf } from "./interval";
import type { ImportOptions } from "./options";
import { readRecord, type VariableRecord } from "./record";

/** One line of a points table, and its place in the file. */
export type Line = Bin & { readonly place: string };

const BASE_LINE = /^\(?(base[ _]?(points|score)?|intercept|constant|offset|基础分)\)?$/i;

/** A CSV guards text that looks like a formula with an apostrophe, which is no part of it. */
const textAt = (column: Column | undefined, row: number): string | undefined =>
  column &&
  valueAt(column, row)
    ?.toString()
    .replace(/^'(?=[=+\-@])/, "");

const numberAt = (column: Column | undefined, row: number): number =>
  (column?.type === "number" && Number.isFinite(column.values[row]) && column.values[row]) || 0;

/** The points of a row. A column with a stray word is text, and its other cells still count. */
function pointsAt(column: Column, row: number): number | null {
  const cell = valueAt(column, row);
  return typeof cell === "string" ? (parseNumber(cell, ".") ?? parseNumber(cell, ",") ?? Number.NaN) : cell;
}

/** Reads bounds. A word among them leaves them as text, whose decimal mark is a comma if only that reads one. */
function boundReader(columns: readonly Column[]): (column: Column, row: number) => string | undefined {
  const texts = columns.flatMap((column) => (column.type === "category" ? column.levels : []));
  const isComma = texts.some((text) => parseNumber(text, ".") === undefined && parseNumber(text, ",") !== undefined);
  return (column, row) => {
    const text = textAt(column, row);
    const value = isComma && text && column.type === "category" ? parseNumber(text, ",") : undefined;
    return Number.isFinite(value) ? String(value) : text;
  };
}

/** Each variable's lines and what our export recorded of it, and the points that everyone gets. */
export function readLines(table: Table, options: ImportOptions) {
  const columns = pointsColumns(table, options);
  const [flags, reasons, codes, rules, ...figures] = [
    "flag",
    "reason",
    "reason code",
    "rules json",
    "count",
    "bad",
    "woe",
  ].map((heading) => headed(table, heading));
  // Bads are optbinning's events, whose WOE has the other sign, and R's positives.
  const [events, positives] = ["event", "pos"].map((heading) => headed(table, heading));
  const headings = columns.bounds.map(({ name }) => name);
  const boundAt = boundReader(columns.bounds);
  const lines = new Map<string, Line[]>();
  const json = new Map<string, string[]>();
  let [name, basePoints]: [string?, number?] = [];
  for (let row = 0; row < table.rows; row++) {
    const [own, written] = [columns.variable, columns.bin].map((column) => textAt(column, row));
    const bounds = columns.bounds.map((column) => boundAt(column, row));
    // Beside a range that is written out, bounds are mostly the least and the greatest value that were seen.
    const isWritten =
      written !== undefined && !options.fromColumn && (bounds.length === 0 || spanOf(written.split(/ \| |%,%/)[0]));
    const label = isWritten ? written : (boundsLabel(bounds, headings) ?? written);
    const points = pointsAt(columns.points, row);
    const place = rowPlace(table.origin, row);
    // Merged cells name a variable once, on its first line or on a line of its own.
    name = own ?? name;
    const problem = (text: string): InputError =>
      new InputError(`${place}: ${name ? `in ${quote(name)}, ` : ""}${text}.`);
    const piece = textAt(rules, row);
    if (piece && name) json.set(name, [...(json.get(name) ?? []), piece]);
    if (label === undefined && points === null && !BASE_LINE.test(own ?? "")) continue;
    if (points === null || !Number.isFinite(points)) throw problem("the points must be a number");
    if (name === undefined) throw problem("the line names no variable");
    if (
      BASE_LINE.test(name) &&
      (label === undefined || /^(na|n\/a|nan|all|-+)$/i.test(label) || BASE_LINE.test(label))
    ) {
      basePoints = (basePoints ?? 0) + points;
      continue;
    }
    if (label === undefined) throw problem("the line has points but no bin. For missing values, write missing");
    const flag = (["other", "unseen", "out of range"] as const).find((each) => each === textAt(flags, row));
    const [count, bad, woe] = [figures[0], figures[1] ?? events ?? positives, figures[2]].map((column) =>
      numberAt(column, row),
    );
    const [reason, reasonCode] = [reasons, codes].map((column) => textAt(column, row));
    if (!lines.has(name)) lines.set(name, []);
    lines.get(name)?.push({ label, count, bad, woe: events ? 0 - woe : woe, points, flag, reason, reasonCode, place });
  }
  // JSON that is too long for one cell goes on in the next, with an ellipsis on each side of the break.
  const records = new Map<string, VariableRecord>();
  for (const [each, pieces] of json) {
    const text = pieces.map((piece) => piece.replace(/^…|…$/g, "")).join("");
    records.set(each, readRecord(text, `${lines.get(each)?.[0].place}: rules_json of ${quote(each)}`));
  }
  return { lines, basePoints, records };
}
