// Codes a whole dataset, and keeps the coding for fits that can share it.
import { allocate, jobs, type Work } from "@scorecard/numerics";
import { columnOf } from "@scorecard/table";
import type { Coded } from "../model/coded";
import type { Fitted } from "../model/model";
import { learnRules } from "./binning";
import { type Dataset, frequenciesOf, sizeOf, usableColumns } from "./dataset";
import type { Special } from "./options";

/** What every fitted model records of its data. */
export type Description = Omit<Fitted, "importance" | "settings" | "warnings">;

interface Coding {
  readonly description: Description;
  readonly coded: Coded;
}

const lastCodings = new WeakMap<Dataset, { key?: string; coding?: Coding }>();

/** A view of a dataset that is coded once for several fits in a row. Its columns must not change while it is in use. */
export function forManyFits(data: Dataset): Dataset {
  if (lastCodings.has(data)) return data;
  const view = { ...data };
  lastCodings.set(view, {});
  return view;
}

/** Learns a rule or two for each usable column, and codes the rows by them. `maxBins` of 1 leaves numbers uncut. */
export function* codeDataset(data: Dataset, special: Special, maxBins: number): Work<Coding> {
  const key = JSON.stringify([special, maxBins]);
  const last = lastCodings.get(data);
  if (last?.coding && last.key === key) return last.coding;
  const coding = yield* learnCoding(data, special, maxBins);
  if (last) lastCodings.set(data, { key, coding });
  return coding;
}

function* learnCoding(data: Dataset, special: Special, maxBins: number): Work<Coding> {
  const { rows, classes, bad, target, leftOut } = data;
  const columns = usableColumns(data);
  if (!Array.isArray(special)) for (const name of Object.keys(special)) columnOf(data, name, { option: "special" });
  const input = { columns, rows, size: sizeOf(data), frequencies: frequenciesOf(data), special, maxBins };
  const learnt = yield* jobs(learnRules, input, columns.length);
  const all = learnt.flat();
  const codes = allocate(Uint8Array, rows * all.length);
  for (const [i, each] of all.entries()) codes.set(each.codes, i * rows);
  const complete = learnt
    .filter(([first]) => !first.codes.includes(first.rule.missing))
    .map(([{ rule }]) => rule.column);
  const numbers = columns.map((column) => (column.type === "category" ? undefined : column.values));
  const values = learnt.flatMap((rules, i) => rules.map(() => numbers[i]));
  const rules = all.map(({ rule }) => rule);
  return { description: { classes, bad, target, leftOut, rules, complete }, coded: { rows, codes, values } };
}
