// Step 2 of a definition: deriving columns.
import { type ColumnStep, DAY, type Formula } from "@scorecard/runtime";
import type { CodesOf } from "@scorecard/sample";
import { codesIn, compileFormulas, numericSources, withSpecialCodes, wrongType } from "@scorecard/sample/parts";
import { fieldLayers, sqlLanguage } from "../expressions/language";
import { readColumns } from "../logic/columns";
import { formulaOf } from "../logic/formulas";
import { fieldList } from "../logic/language";
import type { TypedColumn } from "../source/columns";
import { countColumns } from "../source/counts";
import type { Relation } from "../source/scan";
import { withLayers } from "./layers";

/** The formulas under `derive` as a model stores them, with the special codes that the table's columns hold. */
export async function learnFormulasIn(
  rows: Relation,
  typed: readonly TypedColumn[],
  derive: Readonly<Record<string, string>>,
  codesOf: CodesOf,
): Promise<Formula[]> {
  const columns = typed.map((column) => ({ ...column, levels: column.isBoolean ? ["true"] : [] }));
  const formulas = compileFormulas(derive, columns);
  const names = numericSources(formulas);
  const sought = names.filter((name) => codesOf(name).detectCodes);
  const requests = sought.map((column) => ({ column, plan: { marks: codesOf(column).special } }));
  const counts = await countColumns(rows, requests, new Map());
  const codes = names.map((name) => [name, codesIn(codesOf(name).special, counts[sought.indexOf(name)])] as const);
  return withSpecialCodes(formulas, new Map(codes));
}

/** The same rows with derived columns, computed as an export computes them. */
export function withFormulas(rows: Relation, formulas: readonly Formula[]): Relation {
  if (formulas.length === 0) return rows;
  const { engine } = rows;
  const { fields, define } = fieldList(`${rows.freshName()}_`);
  const language = sqlLanguage(engine, define);
  const values = new Map<string, string>();
  function read(step: ColumnStep, formula: string): string {
    const { name, type } = rows.column(step.column);
    const cell = rows.cell(name, rows.typeOf(name));
    if (type === "date" && step.type === "date")
      return define("days", "double", `floor(${cell} / ${engine.double(DAY)})`);
    if (type === step.type) return define("cell", type === "number" ? "double" : "string", cell);
    if (step.type === "number") throw wrongType(step, formula);
    return readColumns(language, {}, [{ name, type: step.type }])(name);
  }
  for (const formula of formulas) {
    // A column may be read in two ways, so each step gets a value of its own.
    const steps = formula.steps.map((step) =>
      "column" in step ? { ...step, column: values.get(step.column) ?? read(step, formula.name) } : step,
    );
    const value = formulaOf(language, { ...formula, steps }, (sql) => sql);
    values.set(formula.name, define("value", "double", `CAST(${value} AS ${engine.doubleType}) + ${engine.double(0)}`));
  }
  return {
    ...withLayers(rows, fieldLayers(fields)),
    column: (name) =>
      values.has(name) ? { name, type: "number", storage: "exact", sqlType: engine.doubleType } : rows.column(name),
    typeOf: (name) => (values.has(name) ? "number" : rows.typeOf(name)),
    cell: (name, type) => values.get(name) ?? rows.cell(name, type),
  };
}
