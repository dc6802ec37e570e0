// Step 1 of a definition: reading a table's columns.
import { type Input, optionName, type ValueType } from "@scorecard/runtime";
import { columnOf, wrongColumnType } from "@scorecard/table";
import { freePrefix } from "../expressions/names";
import { readSql } from "../source/cells";
import type { StoredColumn, TypedColumn } from "../source/columns";
import type { Relation } from "../source/scan";

export interface StatedTypes {
  readonly asText?: readonly string[];
  readonly asNumber?: readonly string[];
  /** Columns that must be there and are read by these types, such as `cardInputs(card)`. */
  readonly inputs?: readonly Input[];
}

export function statedTypes(
  columns: readonly StoredColumn[],
  { asText = [], asNumber = [], inputs = [] }: StatedTypes,
): Map<string, ValueType> {
  const stated = (name: string, type: ValueType, role: string) =>
    [columnOf({ columns }, name, role).name, type] as const;
  for (const { name } of inputs) columnOf({ columns }, name, "the model");
  return new Map([
    ...asText.map((name) => stated(name, "category", optionName("asText"))),
    ...asNumber.map((name) => stated(name, "number", optionName("asNumber"))),
    ...inputs.flatMap(({ name, type }) => (type === "date" ? [] : [stated(name, type, "the model")])),
  ]);
}

/** Every row of a table, with no outcome or weight yet. `typed` are those of its columns that can be asked for. */
export function tableRows(
  place: Pick<Relation, "database" | "engine" | "from">,
  stored: readonly StoredColumn[],
  typed: readonly TypedColumn[],
): Relation {
  const { engine } = place;
  const columns = new Map(typed.map((column) => [column.name, column]));
  const column = (name: string): TypedColumn => columns.get(name) ?? columnOf({ columns: typed }, name, "the card");
  const typeOf = (name: string): ValueType => (column(name).type === "category" ? "category" : "number");
  const cell = (name: string, type: ValueType): string => {
    const sql = readSql(engine, column(name));
    if (typeOf(name) === type) return sql;
    throw wrongColumnType(name, type);
  };
  const taken = stored.map(({ name }) => name);
  const prefix = freePrefix("scorecard_", taken);
  let names = 0;
  return { ...place, column, typeOf, cell, bad: engine.double(0), folds: [], freshName: () => prefix + names++ };
}
