import type { Additive, DesignEffect } from "@scorecard/sample";
import { effectFrom, effectOf } from "@scorecard/sample/parts";
import { caseSql } from "../expressions/cell";
import { type Relation, sumSql, termSql } from "../source/scan";
import { probabilitySql } from "../source/sums";
import { type Grouping, withGroups } from "./groups";
import { grouped, layering, loansSql, select } from "./layers";

/** How much less evidence the rows are than as many independent ones. */
export async function designEffectIn(start: Relation, grouping?: Grouping): Promise<DesignEffect> {
  if (!grouping) return { good: 1, bad: 1 };
  const { rows, label } = withGroups(start, grouping);
  const w = rows.weight?.sql ?? rows.engine.double(1);
  const square = rows.weight?.kind === "sampling" ? `${w} * ${w}` : w;
  const groups = grouped(rows, [rows.bad, label], [`SUM(${w})`, `SUM(${w} * ${w})`, `SUM(${square})`]);
  const joint = caseSql([["key1 IS NULL", "sum1"]], "sum0 * sum0");
  const found = await select(groups, [`SUM(${joint})`, "SUM(sum2)"], "GROUP BY key0 ORDER BY key0");
  const [good = 1, bad = 1] = found.map(([groupSquares, squares]) => effectOf(Number(groupSquares), Number(squares)));
  return { good, bad };
}

/** The design effect under a model, as split/residual-effect.ts of @scorecard/sample finds it in memory. */
export async function residualEffectIn(start: Relation, model: Additive, grouping?: Grouping): Promise<number> {
  if (!grouping) return 1;
  const { rows: labelled, label } = withGroups(start, grouping);
  const { engine, weight, bad, cell } = labelled;
  const { add, rows } = layering(labelled);
  const terms = model.terms.map((term) => termSql(engine, cell, term));
  const logOdds = add(sumSql(engine, [engine.double(model.intercept), ...terms]));
  const scale = weight?.kind === "sampling" ? weight.sql : engine.double(1);
  const residual = add(`${scale} * (${bad} - ${probabilitySql(engine, logOdds)})`);
  const moments = [1, 2, 4].map(
    (power) => `SUM(${[loansSql(labelled), ...new Array(power).fill(residual)].join(" * ")})`,
  );
  const inGroups = (sql: string): string => `SUM(${caseSql([["key0 IS NOT NULL", sql]], engine.double(0))})`;
  const [[squares, products, squaredProducts]] = await select(grouped(rows(), [label], moments), [
    "SUM(sum1)",
    inGroups("sum0 * sum0 - sum1"),
    inGroups("sum1 * sum1 - sum2"),
  ]);
  return effectFrom({ squares: Number(squares), products: Number(products), squaredProducts: Number(squaredProducts) });
}
