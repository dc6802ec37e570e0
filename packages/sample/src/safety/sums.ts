// The checks are generators that ask for sums, so that one copy of them serves rows in memory, which answer at once,
// and a database, which answers later.

import { countColumn } from "@scorecard/binning/parts";
import { runNow, type Work } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import type { Sample } from "@scorecard/table";
import { tallyRows } from "@scorecard/woe/parts";
import { type Coded, cellsOf, codeKey } from "../source/coded";
import { columnFinder } from "../source/rows";
import { columnSlots } from "../source/slots";
import type { Key, Source } from "../source/source";
import { totalsOf } from "../source/totals";

type Calls = Pick<Source, "counts" | "tallies" | "totals">;
type Sums = { [K in keyof Calls]: (...args: Parameters<Calls[K]>) => Awaited<ReturnType<Calls[K]>> };

/** A computation that yields its questions, and is given their answers. */
export type Asking<T> = Work<T, Calls | Sums>;

export function* ask<T>(question: (sums: Calls | Sums) => T | Promise<T>): Asking<T> {
  return (yield question) as T;
}

export function answerFromRows<T>(asking: Asking<T>, sample: Sample): T {
  const find = columnFinder(sample);
  const known = new Map<Rule, Uint16Array>();
  const slotsOf = (rule: Rule): Uint16Array => {
    if (!known.has(rule)) known.set(rule, columnSlots(find(rule.column), rule, sample.rows));
    return known.get(rule) as Uint16Array;
  };
  const coded = (key: Key): Coded => codeKey(key, key.map(slotsOf));
  const sums: Sums = {
    counts: (requests) => requests.map(({ column, plan }) => countColumn(find(column), sample, plan)),
    tallies: (keys) => keys.map(coded).map((key) => tallyRows(cellsOf(key), key.cells, sample)),
    totals(lookups) {
      const terms = lookups.map(({ key, values }) => ({ ...coded(key), values: new Float64Array(values) }));
      return totalsOf({ terms, outcomes: sample }, 0, sample.rows);
    },
  };
  return runNow(asking, sums);
}
