import type { Context } from "@scorecard/numerics";
import {
  type Given,
  type Input,
  OptionError,
  optionName,
  quote,
  readOptions,
  shape,
  type Values,
} from "@scorecard/runtime";

const names = (description: string) => shape.list(description, shape.text("A name."), { default: [] });
const line = (description: string) => shape.integer(description, { minimum: 1 });

/** The options that say where a file's cells are and how its numbers are spelled. */
export const layoutFields = {
  encoding: shape.text("The encoding of a text file, such as gbk or windows-1252.", { default: "utf-8" }),
  sheet: shape.optional(
    shape.text("The sheet of a workbook, by name or by number from 1, or the file in a zip archive."),
  ),
  delimiter: shape.optional(shape.text("What separates cells: one character, tab or space. Default: detected.")),
  header: shape.flag("Take column names from the file. Without them they are column1, column2 and so on.", {
    default: true,
  }),
  headerLine: shape.optional(line("The line of column names, counted from 1. Default: detected.")),
  skipLines: shape.list("Lines to leave out, such as units or totals.", line("A line."), { default: [] }),
  padRows: shape.flag("Fill rows that end early with missing values.", { default: false }),
  escapes: shape.optional(
    shape.flag("Undo backslash escapes, as PostgreSQL's text COPY writes them. Default: detected."),
  ),
  renameDuplicates: shape.flag("Tell columns of one name apart as name, name_2 ...", { default: false }),
  decimal: shape.optional(shape.choice("The decimal mark. Default: detected.", [".", ","])),
  dateOrder: shape.optional(shape.choice("Whether 01/02/2024 has the day or the month first.", ["dmy", "mdy"])),
  missingValues: names("Words that mean a missing value, besides NA, NULL and the like."),
};

/** The options that say how a file is read. */
export const readFields = {
  ...layoutFields,
  notMissing: names("Words such as NA that are categories in a column of text, and not missing values."),
  asText: names("Columns to read as categories, whatever they hold."),
  asNumber: names("Columns to read as numbers, leading zeros or not."),
};

/** What the caller knows about a table before it is read. */
export interface ReadPlan {
  /** What messages call the data. Its extension helps to tell the format. */
  readonly name?: string;
  /** Columns that must be there and are read by these types, such as `cardInputs(card)`. */
  readonly inputs?: readonly Input[];
  /** The special codes. SAS's .A, and a word such as NA among categories, are missing values unless they are here. */
  readonly special?: readonly (number | string)[];
  /** Read only these columns and `inputs`. One that the file lacks is passed over. */
  readonly columns?: readonly string[];
  /** Names that the header should hold, such as the target. They tell it from title lines and other sheets. */
  readonly expected?: readonly string[];
  /** Columns that become categories when their cells conflict in type, instead of an error. `true` means all. */
  readonly lenient?: readonly string[] | true;
  /** Whether words alone in a row, after an empty one, are a row and not a heading to pass over. */
  readonly keepHeadings?: boolean;
  /** Stops reading soon after so many lines. The table may have more rows, or fewer if some lines are blank. */
  readonly firstLines?: number;
  /** The bytes of memory that are free, in all and on the JavaScript heap. A file that needs more is refused. */
  readonly memory?: { readonly total: number; readonly heap: number };
}

export type ReadOptions = Given<typeof readFields> & ReadPlan;
export type Settings = Values<typeof readFields> &
  ReadPlan & { readonly name: string; readonly expected: readonly string[]; readonly context?: Context };

/** Checks the options and fills in the defaults. */
export function readSettings(options: ReadOptions): Settings {
  const {
    name = "the data",
    inputs = [],
    columns,
    expected = [],
    lenient,
    keepHeadings,
    firstLines,
    memory,
    special = [],
    ...given
  } = options;
  const values = readOptions(readFields, given);
  // A number that was a missing value in training would silently be a number again in production.
  const code = values.missingValues.find((word) => word.trim() !== "" && Number.isFinite(Number(word)));
  const remedy = `Give a code such as ${quote(code)} to ${optionName("special")}.`;
  if (code) throw new OptionError(`${optionName("missingValues")} takes words. ${remedy}`, "missingValues");
  const notMissing = [...values.notMissing, ...special.map(String)];
  const wanted = [...expected, ...inputs.map((input) => input.name)];
  return {
    ...values,
    notMissing,
    name,
    inputs,
    columns,
    expected: wanted,
    lenient,
    keepHeadings,
    firstLines,
    memory,
    special,
  };
}

/** Tells whether the caller asked for a column. */
export function wantedIn({ columns, inputs = [] }: ReadPlan): (name: string) => boolean {
  const wanted = columns && new Set([...columns, ...inputs.map((input) => input.name)]);
  return (name) => wanted?.has(name) ?? true;
}
