import { type Input, PLAIN_CELL, type ValueType } from "@scorecard/runtime";
import { call, constant, reference } from "./expressions";

/** The field that holds a cell once read. A category is read by `expression`, and a number by the engine. */
export interface CellField {
  readonly field: string;
  readonly type: ValueType;
  readonly expression?: string;
}

/** XML cannot hold a vertical tab or a form feed, so the pattern covers them by the range from \t to \r. */
const SPACE = `[\\t-\\r${PLAIN_CELL.spaces.replace(/[\t-\r]/g, "")}]`;

export function cellField({ name, type }: Input, derived: string): CellField {
  if (type === "number") return { field: name, type };
  const trimmed = call("replace", reference(name), constant(`^${SPACE}+|${SPACE}+$`), constant(""));
  const expression = call("if", call("notEqual", trimmed, constant("")), trimmed);
  return { field: derived, type, expression };
}
