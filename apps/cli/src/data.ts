import { type ReadPlan, type ReadTable, readFields } from "@scorecard/io";
import { readTableFile } from "@scorecard/io/node";
import { type Given, InputError, pickOptions, shape } from "@scorecard/runtime";
import { dropOutcomes, outcomeFields, roleFields } from "@scorecard/table";
import type { Session } from "./command";
import { printable } from "./text";

export const DATA_HELP = "A table of loans as CSV, xlsx, Parquet, JSON or JSON Lines, or - for standard input.";

/** Whether an argument is a URL and not a path. A drive letter is too short to be a scheme. */
export const isDatabaseUrl = (data: string): boolean => /^(duckdb|sqlite|jdbc):|^[a-z][a-z\d+]+:\/\//i.test(data);

/** The options of every command that reads labelled rows. */
export const labelledFields = {
  ...roleFields,
  ...outcomeFields,
  special: shape.list("Codes that must not sort as numbers, such as -9,-8.", shape.number("A code."), { default: [] }),
  seed: shape.integer("The seed of all randomness.", { default: 1 }),
  ...readFields,
};

/**
 * Reads the table that a command was given, less any rows that the options leave out by their outcome.
 * Pass `{ inputs: cardInputs(card) }` as the plan to read it by a model's types.
 */
export async function readData(
  path: string,
  options: Given<typeof labelledFields>,
  session: Session,
  plan: ReadPlan = {},
): Promise<ReadTable> {
  if (isDatabaseUrl(path))
    throw new InputError("This needs a file, not a URL. Only fit, bin, validate and monitor read a database.");
  const { target, exclude = [] } = options;
  const expected = target === undefined ? [] : [target];
  // A model needs only its own columns to be sound. A stray word in the target is reported as a third outcome.
  const lenient = plan.inputs ? true : [...expected, ...exclude];
  const read = await readTableFile(path, { ...pickOptions(readFields, options), expected, lenient, ...plan }, session);
  // A column that another option names, such as a period or a weight, must be sound after all.
  const named = Object.entries(options).flatMap(([key, value]) => (key === "target" ? [] : [value]));
  for (const [column, doubt] of read.doubts) if (named.includes(column)) throw new InputError(doubt);
  const isLabelled = target !== undefined && read.columns.some((column) => column.name === target);
  const { table, notes } = isLabelled ? dropOutcomes(read, { ...options, target }) : { table: read, notes: [] };
  for (const note of [...read.notes, ...notes]) session.note(printable(note));
  return { ...read, ...table };
}
