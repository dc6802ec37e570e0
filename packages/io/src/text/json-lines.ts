import type { Block, Layout, TextPart } from "../source";
import { decodePart } from "./decode";

export type Fields = Readonly<Record<string, unknown>>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

const MAY_LOSE = /[:,[]\s*(-?\d{16}|NaN|-?Infinity)/;
const TEXT_OR_LOSSY = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\w.+-])(-?\d{16,}|NaN|-?Infinity)(?![\w.])/g;

/** Parses JSON, keeping as text the long IDs that a double would round. Python's NaN is a gap. */
export function parseJson(text: string): unknown {
  const keep = (whole: string, lossy?: string): string => (lossy === "NaN" ? "null" : lossy ? `"${lossy}"` : whole);
  return JSON.parse(MAY_LOSE.test(text) ? text.replace(TEXT_OR_LOSSY, keep) : text);
}

/** A value as a cell. One that is nested becomes its JSON text. */
export function asCell(value: unknown): unknown {
  if (typeof value !== "object" || value === null || value instanceof Date) return value ?? null;
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
}

/** One key of every record. A record without it has a gap. */
export const valuesOf = (records: readonly Fields[], key: string): unknown[] =>
  records.map((record) => (Object.hasOwn(record, key) ? asCell(record[key]) : null));

/** Adds every key of the records to `keys`. */
export function addKeys(keys: Set<string>, records: readonly Fields[]): Set<string> {
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  return keys;
}

export function parseRecord(text: string): Fields | undefined {
  try {
    const value = parseJson(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function jsonLinesBlock(part: TextPart, layout: Layout): Block & { records: Fields[] } {
  const skipped = new Set(layout.skipLines);
  const records: Fields[] = [];
  const lines: number[] = [];
  const faults = new Map<number, string>();
  for (const [i, text] of decodePart(part, layout).split("\n").entries()) {
    const line = part.firstLine + i;
    if (text.trim() === "" || skipped.has(line)) continue;
    const record = parseRecord(text);
    if (!record) faults.set(records.length, "it is not one JSON object. Leave it out with --skip-lines.");
    records.push(record ?? {});
    lines.push(line);
  }
  return { records, lines, faults, column: (position) => valuesOf(records, layout.names[position]) };
}
