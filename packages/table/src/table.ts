import { type DecimalMark, InputError, optionName, quote } from "@scorecard/runtime";
import type { Origin } from "./origin";

interface Named {
  readonly name: string;
  /** What the file says that the column holds, as a SAS label does. */
  readonly description?: string;
}

/** NaN is missing. */
export interface NumberColumn extends Named {
  /** The decimal mark, if the numbers came as text that was not plain, such as 83.70% or 0,5. */
  readonly spelled?: DecimalMark;
  readonly type: "number";
  readonly values: Float64Array;
}

/** Milliseconds since 1970 in UTC. NaN is missing. */
export interface DateColumn extends Named {
  /** Whether the day or the month came first, if the cells showed that. */
  readonly dateOrder?: "dmy" | "mdy";
  readonly type: "date";
  readonly values: Float64Array;
}

/** Each code is a position in `levels`, and −1 is missing. A level may have no rows, and their order means nothing. */
export interface CategoryColumn extends Named {
  /** The texts that were read as missing values, such as NA. A model's rule records them. */
  readonly missingValues?: readonly string[];
  readonly type: "category";
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

export type Column = NumberColumn | DateColumn | CategoryColumn;

/** Columns of one length. Arrays made by `allocate` reach workers without a copy. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  /** Lets a message name the file and the line of a row. */
  readonly origin?: Origin;
}

/** What asked for a column: an option, with `where` it was looked for if there are two tables, or a phrase such as "the model". */
type Asker = string | { readonly option: string; readonly where?: string };

/** The error for a name that is not among `names`, with the likeliest ones. */
export function unknownColumn(name: string, names: readonly string[], asker: Asker): InputError {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_.-]/g, "");
  const holds = (whole: string, part: string): boolean => whole === part || (part.length > 2 && whole.includes(part));
  const like = names.filter((other) => holds(plain(other), plain(name)) || holds(plain(name), plain(other)));
  const shown = names.length > 12 ? [...names.slice(0, 8), ...names.slice(-4)] : names;
  const hint =
    like.length > 0 && like.length <= 3
      ? `Did you mean ${like.map(quote).join(" or ")}?`
      : `The columns ${shown === names ? "are" : "include"} ${shown.map(quote).join(", ")}.`;
  const [role, option] =
    typeof asker === "string" ? [asker] : [optionName(asker.option) + (asker.where ?? ""), asker.option];
  return new InputError(`There is no column ${quote(name)} for ${role}. ${hint}`, option, name);
}

/** The error for a column that is not of the type that a card, or some other `reader`, needs. */
export const wrongColumnType = (name: string, type: Column["type"], reader = "The card reads"): InputError =>
  new InputError(`${reader} ${quote(name)} as ${type === "number" ? "numbers" : "text"}, but it is not.`);

/** The column of that name, or an error that says what asked for it. */
export function columnOf<C extends { readonly name: string }>(
  table: { readonly columns: readonly C[] },
  name: string,
  asker: Asker,
): C {
  const found = table.columns.find((column) => column.name === name);
  if (found) return found;
  const names = table.columns.map((column) => column.name);
  throw unknownColumn(name, names, asker);
}

/** A cell as the runtime takes it: a number, a category or `null`. A date is its milliseconds. */
export function valueAt(column: Column, row: number): number | string | null {
  if (column.type === "category") return column.levels[column.codes[row]] ?? null;
  return Number.isNaN(column.values[row]) ? null : column.values[row];
}
