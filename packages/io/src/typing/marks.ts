import { type DecimalMark, parseNumber, quote } from "@scorecard/runtime";
import type { Settings } from "../read-options";
import type { Layout } from "../source";
import { AMBIGUOUS, COMMA, type NumberStyle, POINT, WORD } from "./numbers";

/** How numbers are read before the file has shown anything. Semicolons mostly go with decimal commas. */
export function firstStyle({ dialect }: Layout, { decimal, missingValues }: Settings): NumberStyle {
  const gaps = missingValues.map((word) => word.trim().toLowerCase());
  return { decimal: decimal ?? (dialect?.delimiter === ";" ? "," : "."), stated: decimal !== undefined, gaps };
}

/** What the numeric columns of a file show together. */
export const fileEvidence = (seen: readonly number[]): number =>
  seen.reduce((all, each) => (each & WORD ? all : all | each), 0);

const markIn = (seen: number): DecimalMark | undefined =>
  (seen & POINT) === 0 ? (seen & COMMA ? "," : undefined) : seen & COMMA ? undefined : ".";

/** A column's decimal mark by its own cells, or else by the other columns'. */
export const markOf = (own: number, file: number): DecimalMark | undefined =>
  markIn(own) ?? (own & (POINT | COMMA) ? undefined : markIn(file));

/** Whether a number that either mark reads is still in doubt with no evidence. Only 1.234 can be taken on trust. */
export const isOpen = (text: string, evidence: number, { decimal }: NumberStyle): boolean =>
  evidence === AMBIGUOUS && (decimal === "," || text.includes(","));

export function ambiguity(text: string): string {
  const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")];
  return `${quote(text)} could be ${point} or ${comma}. Give the decimal mark with --decimal.`;
}
