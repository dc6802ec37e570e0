import { allocate, type Context } from "@scorecard/numerics";
import { columnSteps, type Formula, type Rule } from "@scorecard/runtime";
import {
  type Column,
  columnOf,
  gather,
  type Outcomes,
  type Sample,
  takeColumn,
  takeSample,
  wrongColumnType,
} from "@scorecard/table";
import { deriveColumns } from "../derive/derive";
import { type Coded, type CodedLookup, codeKey } from "./coded";
import { describe, totalOf } from "./describe";
import { run } from "./parallel";
import { equivalentRuleFinder } from "./same-slots";
import type { Description, Key, Lookup } from "./source";
import * as tasks from "./tasks";

/** Rows in memory. A fold has its own outcomes and slots, and reads the columns of the whole sample. */
export interface Rows {
  readonly outcomes: Outcomes;
  readonly sample: Sample;
  column(name: string): Column;
  /** That of each column. */
  readonly length: number;
  /** For a fold, the positions of its rows in those columns. */
  readonly kept?: Int32Array;
  describe(): Promise<Description>;
  slots(rules: readonly Rule[]): Promise<Uint16Array[]>;
}

/** Remembers each rule's slots for as long as the rule is in use. */
function cached(encode: Rows["slots"]): Rows["slots"] {
  const known = new WeakMap<Rule, Uint16Array>();
  return async (rules) => {
    const fresh = [...new Set(rules)].filter((rule) => !known.has(rule));
    for (const [i, slots] of (await encode(fresh)).entries()) known.set(fresh[i], slots);
    return rules.map((rule) => known.get(rule) as Uint16Array);
  };
}

export function columnFinder(sample: Pick<Sample, "columns">): (name: string) => Column {
  const byName = new Map(sample.columns.map((column) => [column.name, column]));
  return (name) => byName.get(name) ?? columnOf(sample, name, "the card");
}

/** Applies rules to the `kept` rows of some columns, or to all. */
function encoder(
  { sample, column: find, length: rows, kept }: Pick<Rows, "sample" | "column" | "length" | "kept">,
  context: Context,
): Rows["slots"] {
  const request = (rule: Rule): { column: Column; rule: Rule } => {
    const column = find(rule.column);
    if ((column.type === "category") === (rule.type === "category")) return { column, rule };
    if (column.type === "number" && column.values.every(Number.isNaN))
      return {
        column: { name: column.name, type: "category", levels: [], codes: new Int32Array(rows).fill(-1) },
        rule,
      };
    throw wrongColumnType(rule.column, rule.type);
  };
  const encode = cached((rules) =>
    run(
      context,
      tasks.encode,
      { requests: rules.map(request), rows, kept },
      rules.length,
      4 * rules.length * (kept?.length ?? rows),
    ),
  );
  const equivalent = equivalentRuleFinder(sample, find);
  return (rules) => encode(rules.map(equivalent));
}

export function wholeRows(sample: Sample, context: Context): Rows {
  const column = columnFinder(sample);
  return {
    outcomes: { bad: sample.bad, weights: sample.weights, shares: sample.shares },
    sample,
    column,
    length: sample.rows,
    describe: () => describe(context, sample),
    slots: encoder({ sample, column, length: sample.rows }, context),
  };
}

/** Some rows of a sample. Where its frequencies were split, `weights` has this part's for every row of the sample. */
export interface Part {
  readonly kept: Int32Array;
  readonly weights?: Sample["weights"];
}

/** A part as rows. Its columns and hash are described as those of the `whole`, since the outcome plays no part in that. */
export function subsetOf(parent: Rows, { kept, weights: split }: Part, whole: () => Promise<Description>): Rows {
  const { sample, outcomes, column, length } = parent;
  const { bad, weights, shares } = takeSample(
    { ...sample, ...outcomes, ...(split && { weights: split }), columns: [] },
    kept,
  );
  const gathered = new WeakMap<Uint16Array, Uint16Array>();
  const keptSlots = (all: Uint16Array): Uint16Array => {
    if (!gathered.has(all)) gathered.set(all, gather(all, kept, allocate(Uint16Array, kept.length)));
    return gathered.get(all) as Uint16Array;
  };
  return {
    outcomes: { bad, weights, shares },
    sample,
    column,
    length,
    kept: parent.kept ? gather(parent.kept, kept, allocate(Int32Array, kept.length)) : kept,
    describe: async () => ({ ...(await whole()), total: totalOf({ bad, weights, shares }), spread: shares?.spread }),
    slots: async (rules) => (await parent.slots(rules)).map(keptSlots),
  };
}

/** The same rows, to which alone a rule is applied. That is quicker where no other rows share the rule. */
export const withOwnSlots = (rows: Rows, context: Context): Rows => ({ ...rows, slots: encoder(rows, context) });

/** The same, with their own copy of each column that is asked for. */
export function withOwnColumns(rows: Rows, context: Context): Rows {
  const copies = new Map<string, Column>();
  const column = (name: string): Column => {
    if (!copies.has(name)) copies.set(name, takeColumn(rows.column(name), rows.kept as Int32Array));
    return copies.get(name) as Column;
  };
  return withOwnSlots({ ...rows, column, length: rows.outcomes.bad.length, kept: undefined }, context);
}

/** The same rows with derived columns. The slots of the other columns are still shared. */
export function withDerived(parent: Rows, formulas: readonly Formula[], context: Context): Rows {
  const isDerived = ({ column }: Pick<Rule, "column">): boolean => formulas.some(({ name }) => name === column);
  const read = new Set(formulas.flatMap(columnSteps).flatMap((step) => (isDerived(step) ? [] : step.column)));
  const { length } = parent;
  const derived = columnFinder(deriveColumns({ rows: length, columns: [...read].map(parent.column) }, formulas).table);
  const column = (name: string): Column => (isDerived({ column: name }) ? derived : parent.column)(name);
  const own = encoder({ ...parent, column }, context);
  return {
    ...parent,
    column,
    async describe() {
      const { columns, ...rest } = await parent.describe();
      return { ...rest, columns: [...columns, ...formulas.map(({ name }) => ({ name, type: "number" }) as const)] };
    },
    async slots(rules) {
      const [added, others] = [
        await own(rules.filter(isDerived)),
        await parent.slots(rules.filter((rule) => !isDerived(rule))),
      ];
      return rules.map((rule) => (isDerived(rule) ? added : others).shift() as Uint16Array);
    },
  };
}

export async function codeKeys(rows: Rows, keys: readonly Key[]): Promise<Coded[]> {
  const slots = await rows.slots(keys.flat());
  let next = 0;
  return keys.map((key) =>
    codeKey(
      key,
      key.map(() => slots[next++]),
    ),
  );
}

export async function codeTerms(rows: Rows, terms: readonly Lookup[]): Promise<CodedLookup[]> {
  const keys = terms.map((term) => term.key);
  return (await codeKeys(rows, keys)).map((key, j) => ({ ...key, values: new Float64Array(terms[j].values) }));
}
