import { InputError } from "@scorecard/runtime";
import { type Table, tableFrom } from "@scorecard/table";

/** An array for each named column, or an array of rows: objects, or arrays whose columns are named x1, x2 and so on. */
export type Predictors =
  Readonly<Record<string, ArrayLike<unknown>>> | readonly (ArrayLike<unknown> | Readonly<Record<string, unknown>>)[];

const ROLES = ["weight", "frequency", "precision", "offset"] as const;

/** Options as a call with plain arrays takes them: each one that would name a column is an array. */
export type WithArrays<Options> = Omit<Options, "target" | (typeof ROLES)[number]> & {
  readonly [Role in (typeof ROLES)[number]]?: ArrayLike<number>;
};

const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);

function columnsOf(x: Predictors): [string, unknown][] {
  if (!Array.isArray(x)) return Object.entries(x);
  const keys = Object.keys(x[0] ?? {});
  const odd = x.findIndex(
    (row) => typeof row !== "object" || row === null || (isList(row) && row.length !== keys.length),
  );
  if (odd >= 0)
    throw new InputError(`Every row of x must be an object or an array of one length, but row ${odd + 1} is not.`);
  if (isList(x[0])) return keys.map((_, j) => [`x${j + 1}`, x.map((row) => row[j])]);
  const names = new Set(x.flatMap((row) => Object.keys(row)));
  return [...names].map((name) => [name, x.map((row) => row[name])]);
}

/** Plain arrays as a table, with options that name its columns. */
export function tableOfArrays(
  x: Predictors,
  y: ArrayLike<unknown>,
  options: WithArrays<object>,
): { table: Table; named: object } {
  const roles = ROLES.filter((role) => options[role] !== undefined);
  const entries = [["(y)", y], ...columnsOf(x), ...roles.map((role) => [`(${role})`, options[role]])];
  const odd = entries.find(([, cells]) => !isList(cells));
  if (odd) throw new InputError(`${odd[0]} must be an array.`);
  const table = tableFrom(Object.fromEntries(entries));
  return {
    table,
    named: { ...options, target: "(y)", ...Object.fromEntries(roles.map((role) => [role, `(${role})`])) },
  };
}

/** Rows to predict for, as a table. */
export function tableOf(x: Predictors | Table): Table {
  const { rows, columns } = x as Table;
  return typeof rows === "number" && Array.isArray(columns)
    ? (x as Table)
    : tableFrom(Object.fromEntries(columnsOf(x as Predictors)) as Record<string, ArrayLike<unknown>>);
}
