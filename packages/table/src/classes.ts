import { allocate } from "@scorecard/numerics";
import { InputError, optionName, quote } from "@scorecard/runtime";
import { type Origin, rowPlace } from "./origin";
import { outcomeKey } from "./outcome";
import type { Column } from "./table";

/** The most classes that a target may have. */
export const MAX_CLASSES = 255;

export function noOutcomeError(target: Column, row: number, origin?: Origin): InputError {
  return new InputError(
    `${rowPlace(origin, row)}, column ${quote(target.name)}: there is no outcome. Leave such rows out with ${optionName("dropUnlabelled")}.`,
    "dropUnlabelled",
  );
}

/** Writes the code of each cell. The last two distinct cells are remembered, since most targets have no more. */
function writeCodes(cells: Float64Array | Int32Array, codeAt: (row: number) => number, codes: Uint8Array): void {
  const [recent, recentCodes] = [new Float64Array(2).fill(Number.NaN), new Uint8Array(2)];
  for (let row = 0, older = 0; row < cells.length; row++) {
    let at = Number(cells[row] === recent[1]);
    if (cells[row] !== recent[at]) {
      at = older;
      older = 1 - older;
      recent[at] = cells[row];
      recentCodes[at] = codeAt(row);
    }
    codes[row] = recentCodes[at];
  }
}

/** Replaces each code by its entry in `to`. */
export function recodeClasses(codes: Uint8Array, to: Uint8Array): void {
  if (to.every((code, was) => code === was)) return;
  for (let row = 0; row < codes.length; row++) codes[row] = to[codes[row]];
}

/** Each row's class, as a position in `names`, which are sorted. A missing value is an error. */
export function classesOf(target: Column, origin?: Origin): { names: string[]; codes: Uint8Array } {
  const cells = target.type === "category" ? target.codes : target.values;
  const codes = allocate(Uint8Array, cells.length);
  const seen = new Map<number, number>();
  const found: string[] = [];
  function addClass(row: number): number {
    const value = target.type === "category" ? target.levels[cells[row]] : cells[row];
    if (value === undefined || Number.isNaN(value)) throw noOutcomeError(target, row, origin);
    const key = outcomeKey(value);
    const code = found.includes(key) ? found.indexOf(key) : found.push(key) - 1;
    if (code >= MAX_CLASSES)
      throw new InputError(`The target ${quote(target.name)} has over ${MAX_CLASSES} values, so it is no outcome.`);
    seen.set(cells[row], code);
    return code;
  }
  writeCodes(cells, (row) => seen.get(cells[row]) ?? addClass(row), codes);
  const names = found.toSorted((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  recodeClasses(
    codes,
    Uint8Array.from(found, (name) => names.indexOf(name)),
  );
  return { names, codes };
}

/** The rows in each of so many classes. */
export function classSizes(codes: Uint8Array, classes: number): Int32Array {
  const sizes = new Int32Array(classes);
  for (let row = 0; row < codes.length; row++) sizes[codes[row]]++;
  return sizes;
}
