import { slotCount } from "@scorecard/runtime";
import type { Outcomes } from "@scorecard/table";
import { BLOCK, kernels } from "./kernels";
import type { Key } from "./source";

/** Each row's slot under the rules of a key. With three, `first` is its cell under the first two. */
export interface Coded {
  readonly first: Uint16Array | Int32Array;
  readonly second?: Uint16Array | Int32Array;
  /** The second rule's slot count, or 0 when there is none. */
  readonly width: number;
  readonly cells: number;
}

export interface CodedLookup extends Coded {
  readonly values: Float64Array;
}

/** Rows in chunks whose size never depends on the number of threads, so neither do sums over them. */
export interface Chunks {
  readonly rows: number;
  readonly chunk: number;
}

/** The terms of a model, and the outcomes of the rows. */
export interface CodedModel {
  readonly terms: readonly CodedLookup[];
  readonly outcomes: Outcomes;
}

export function cellsOf({ first, second, width }: Coded): Uint16Array | Int32Array {
  if (!second) return first;
  const cells = new Int32Array(first.length);
  for (let row = 0; row < cells.length; row++) cells[row] = first[row] * width + second[row];
  return cells;
}

/** A key, from each row's slot under each of its rules. */
export function codeKey([head, ...rest]: Key, slots: readonly Uint16Array[]): Coded {
  return rest.reduce<Coded>(
    (coded, rule, i) => {
      const width = slotCount(rule);
      return { first: cellsOf(coded), second: slots[i + 1], width, cells: coded.cells * width };
    },
    { first: slots[0], second: undefined, width: 0, cells: slotCount(head) },
  );
}

/** Adds a term's value for rows `start` to `end` − 1 to the start of `out`. */
export function addTerm(term: CodedLookup, start: number, end: number, out: Float64Array): void {
  const { first, second, width, values } = term;
  if (second) for (let row = start; row < end; row++) out[row - start] += values[first[row] * width + second[row]];
  else for (let row = start; row < end; row++) out[row - start] += values[first[row]];
}

/** The sum of the terms, in their order, for each row from `start` to `end` − 1. */
export function sumTerms({ terms }: Pick<CodedModel, "terms">, start: number, end: number): Float64Array {
  const all = new Float64Array(end - start);
  const { run, reserve } = kernels();
  const { at, buffer } = reserve({ sums: 8 * BLOCK, slots: 2 * BLOCK, table: 8 * 2 ** 16 });
  for (let from = start; from < end; from += BLOCK) {
    const to = Math.min(end, from + BLOCK);
    const sums = new Float64Array(buffer, at.sums, to - from).fill(0);
    for (const term of terms) {
      if (term.second) addTerm(term, from, to, sums);
      else {
        new Uint16Array(buffer, at.slots).set(term.first.subarray(from, to));
        new Float64Array(buffer, at.table).set(term.values);
        run.addEntries(at.sums, to - from, at.slots, at.table);
      }
    }
    all.set(sums, from - start);
  }
  return all;
}
