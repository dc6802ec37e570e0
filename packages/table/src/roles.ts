import { InputError, OptionError, optionName, quote, shape, type Values } from "@scorecard/runtime";
import { columnOf } from "./table";

/** The options that say what each column of a table is for. */
export const roleFields = {
  target: shape.text("The column that holds the outcome."),
  bad: shape.optional(shape.text("The outcome that means bad. Not needed for 0/1, true/false or good/bad.")),
  weight: shape.optional(shape.text("A column of sampling weights: how many loans each sampled row stands for.")),
  frequency: shape.optional(shape.text("A column that counts identical rows.")),
  exclude: shape.list("Columns to leave out.", shape.text("A column."), { default: [] }),
};

/** Lets in a column that is left out by default. */
export const allowField = shape.optional(
  shape.list(
    "Columns that may enter though they look like IDs, dates, leaks or protected attributes.",
    shape.text("A column."),
  ),
);

export type Roles = Pick<Values<typeof roleFields>, "target"> & Partial<Values<typeof roleFields>>;

/**
 * A frequency is that many real rows. A sampling weight changes rates and shares, but the row is still one row of
 * evidence: minimum counts and significance go by real rows.
 */
export type WeightKind = "sampling" | "frequency";

export interface ColumnRoles<C> {
  readonly target: C;
  readonly weights?: { readonly kind: WeightKind; readonly column: C };
  readonly predictors: C[];
}

/** Sorts columns, in memory or in a database, into the target, the weights and the predictors. */
export function assignRoles<C extends { readonly name: string }>(
  table: { readonly columns: readonly C[] },
  roles: Roles,
): ColumnRoles<C> {
  const target = columnOf(table, roles.target, { option: "target" });
  return { target, ...assignOtherRoles(table, roles, target) };
}

/** Sorts the columns besides the target, if there is one, into the weights and the predictors. */
export function assignOtherRoles<C extends { readonly name: string }>(
  table: { readonly columns: readonly C[] },
  roles: Partial<Omit<Roles, "bad">>,
  target?: C,
): Omit<ColumnRoles<C>, "target"> {
  if (roles.weight !== undefined && roles.frequency !== undefined) {
    throw new OptionError(`Give ${optionName("weight")} or ${optionName("frequency")}, not both.`, "frequency");
  }
  const kind = roles.weight === undefined ? "frequency" : "sampling";
  const option = kind === "sampling" ? "weight" : "frequency";
  const name = roles[option];
  const column = name === undefined ? undefined : columnOf(table, name, { option });
  if (column && column === target)
    throw new InputError(`${quote(name)} cannot be both the target and the weights.`, option);
  const named = new Map(table.columns.map((each) => [each.name, each]));
  const excluded = (roles.exclude ?? []).map((each) => named.get(each) ?? columnOf(table, each, { option: "exclude" }));
  const taken = new Set([target, column, ...excluded]);
  return { weights: column && { kind, column }, predictors: table.columns.filter((each) => !taken.has(each)) };
}
