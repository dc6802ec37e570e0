// Messages about special codes.
import { type Binning, type BinningOptions, numericCodes } from "@scorecard/binning/parts";
import { quote } from "@scorecard/runtime";

/** A note for each set of special codes that was detected in these columns. */
export function notesOnCodes(columns: readonly Binning[]): string[] {
  const coded = new Map<string, string[]>();
  for (const { name, evidentCodes } of columns.filter((column) => column.evidentCodes.length > 0)) {
    const codes = evidentCodes.join(", ");
    coded.set(codes, [...(coded.get(codes) ?? []), quote(name)]);
  }
  return [...coded].map(
    ([codes, names]) =>
      `In ${names.join(", ")}, ${codes} stood apart from the other values. Each such code got its own bin.`,
  );
}

/** A warning for each declared text code that no column has, which may be a mistyped list of numbers. */
export function absentCodes(columns: readonly Binning[], special: BinningOptions["special"] = []): string[] {
  const listed = new Set(columns.flatMap(({ rule }) => (rule.type === "category" ? rule.groups.flat() : [])));
  return special
    .filter((code) => numericCodes([code]).length === 0 && !listed.has(String(code).trim()))
    .map((code) => `No text column has the special code ${quote(code)}.`);
}
