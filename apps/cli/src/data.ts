import { readFields } from "@scorecard/io";
import { readTableFile } from "@scorecard/io/node";
import { type Given, pickOptions, shape } from "@scorecard/runtime";
import { roleFields, type Table } from "@scorecard/table";
import type { Session } from "./command";

export const DATA_HELP = "A table of loans, or - for standard input.";

/** The options of every command that reads labelled rows. */
export const labelledFields = {
  ...roleFields,
  special: shape.list("Codes that must not sort as numbers, such as -9,-8.", shape.number("A code."), { default: [] }),
  seed: shape.integer("The seed of all randomness.", { default: 1 }),
  ...readFields,
};

/** Reads the table that a command was given. */
export function readData(path: string, options: Given<typeof readFields>, session: Session): Promise<Table> {
  return readTableFile(path, pickOptions(readFields, options), session);
}
