import { binTask } from "@scorecard/fit/tasks";
import { type ReadPlan, type ReadTable, readFields } from "@scorecard/io";
import { InputError, pickOptions } from "@scorecard/runtime";
import { type Table, usableInputs } from "@scorecard/table";
import { asFile, type Data, isDatabase, isSource, type JobContext } from "./data";
import type { DataOptions } from "./options";

/** Throws if a column was read as text only because its cells conflict in type. */
export function refuseMixedTypes({ doubts, remedies }: ReadTable, column: string): void {
  const message = doubts.get(column);
  if (message) throw new InputError(message, remedies?.get(column));
}

/** Reads every row. Pass `{ inputs: cardInputs(card) }` as the plan to read them by a model's types. */
export async function readRows(
  data: Data,
  options: DataOptions,
  context: JobContext,
  plan: ReadPlan = {},
): Promise<ReadTable> {
  if (isDatabase(data) || isSource(data))
    throw new InputError("This needs a file, not a URL. Only fit, bin, validate and monitor read a database.");
  const { target, exclude = [] } = options;
  const expected = target === undefined || Object.hasOwn(options.derive ?? {}, target) ? [] : [target];
  // Under a model, only its own columns must be of one type. A stray word in the target is reported as a third outcome.
  const { lenient = plan.inputs ? true : [...expected, ...exclude] } = plan;
  const table = await asFile(data).read(
    { ...pickOptions(readFields, options), special: options.special, expected, ...plan, lenient },
    context,
  );
  // A column that another option names, such as a period or a weight, may not have mixed types.
  const named = Object.entries(options).flatMap(([key, value]) => (key === "target" ? [] : [value]));
  for (const column of table.doubts.keys())
    if (named.includes(column) || (lenient !== true && !lenient.includes(column))) refuseMixedTypes(table, column);
  for (const note of table.notes) context.onNote?.(note);
  return table;
}

/** Reads a table that is to be binned. While this thread draws and screens its samples, the workers load that code. */
export async function readForBinning(data: Data, options: DataOptions, context: JobContext): Promise<ReadTable> {
  const table = await readRows(data, options, context);
  context.pool?.preload?.(binTask);
  return table;
}

/** Reads a second table by the types of the first, so that a code such as 007 means the same in both. */
export async function readLike(first: Table, data: Data, options: DataOptions, context: JobContext): Promise<Table> {
  const loose = { ...options, asText: [], asNumber: [] };
  const table = await readRows(data, loose, { ...context, onNote: undefined }, { lenient: true });
  const types = new Map(table.columns.map(({ name, type }) => [name, type]));
  const shared = first.columns.filter(({ name }) => types.has(name));
  const predictors = shared.filter(({ name }) => name !== options.target && !options.exclude?.includes(name));
  const group = shared.flatMap(({ name, type }) => (name === options.group && type !== "date" ? [{ name, type }] : []));
  const usable = [...usableInputs(predictors), ...group];
  // A column that is constant in the first table is kept too: among rejects, it may show a blind spot.
  const others = table.columns.flatMap(({ name, type }) =>
    type !== "date" && predictors.some((each) => each.name === name) && !usable.some((each) => each.name === name)
      ? [{ name, type }]
      : [],
  );
  const inputs = [...usable, ...others];
  if (inputs.some(({ name, type }) => types.get(name) !== type)) return readRows(data, loose, context, { inputs });
  for (const note of table.notes) context.onNote?.(note);
  return table;
}
