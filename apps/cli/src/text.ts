import { fixed } from "@scorecard/runtime";

/** Text from a file, made safe for one line of a terminal: a control character could move the cursor. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function pValueText(p: number): string {
  return p >= 0.001 ? p.toFixed(3) : p === 0 ? "<1e-300" : p.toExponential(1);
}

/** Lines up rows under a header. `align` has an `l` or an `r` for each column. */
export function textTable(header: readonly string[], rows: readonly (readonly string[])[], align: string): string {
  const lines = [header, ...rows].map((row) => row.map(printable));
  const widths = header.map((_, j) => lines.reduce((most, row) => Math.max(most, row[j].length), 0));
  const pad = (cell: string, j: number): string =>
    align[j] === "r" ? cell.padStart(widths[j]) : cell.padEnd(widths[j]);
  return lines.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A count, which weights may have made fractional. */
export const countText = (count: number): string => String(Number(count.toFixed(1)));

export const intervalText = (ends: readonly number[] = []): string => ends.map((end) => fixed(end, 3)).join(" to ");

/** A value as one word of a POSIX shell, for a command that the user may copy. */
export const shellWord = (text: string): string =>
  /^[\w./:-]+$/.test(text) ? text : `"${text.replace(/["$`\\]/g, "\\$&")}"`;
