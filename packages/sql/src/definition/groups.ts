// The rows that stay on one side of every split, as split/groups.ts of @scorecard/sample finds them in memory.
import { InputError, optionName } from "@scorecard/runtime";
import { areCopies, mostCopies } from "@scorecard/sample/parts";
import { unusableFrom } from "@scorecard/table";
import { caseSql } from "../expressions/cell";
import { isReadable } from "../source/columns";
import { inBatches, positions, type Relation } from "../source/scan";
import { summariesOf } from "../source/summary";
import { grouped, layering, loansSql, patternSql, readCell, select, where, withLayers } from "./layers";

/** The most rounds that may be needed to link customers through their copies. */
const MOST_ROUNDS = 12;

/** What keeps rows together. */
export interface Grouping {
  /** The column of customers. */
  readonly group?: string;
  /** The columns on which copies agree, and the most loans that can be copies of one applicant. */
  readonly copies?: { readonly columns: readonly string[]; readonly most: number };
  /** How often a label must be passed through both before each connected component has one. */
  readonly rounds: number;
}

/** The ordered pairs of loans that agree, on each of some columns. */
async function pairsAlike(rows: Relation, columns: readonly string[]): Promise<number[]> {
  const ofType = (type: string): Promise<number[]> =>
    inBatches(
      rows,
      columns.filter((name) => rows.typeOf(name) === type),
      async (batch) => {
        const [part, value] = [rows.freshName(), rows.freshName()];
        const lists = { [part]: positions(batch), [value]: batch.map((name) => readCell(rows, name)) };
        const sizes = grouped(
          withLayers(rows, [[rows.engine.unpivot(lists)]]),
          [part, value],
          [`SUM(${loansSql(rows)})`],
        );
        return (await select(sizes, ["SUM(sum0 * (sum0 - 1))"], "GROUP BY key0")).flat().map(Number);
      },
    );
  return [...(await ofType("number")), ...(await ofType("category"))];
}

async function copiesIn(rows: Relation, candidates: readonly string[]): Promise<Grouping["copies"]> {
  const [count, loans] = (await select(rows, ["COUNT(*)", `SUM(${loansSql(rows)})`]))[0].map(Number);
  const summaries = await summariesOf(rows, candidates.map(rows.column).filter(isReadable), count);
  const columns = [...summaries.values()].filter((summary) => !unusableFrom(summary)).map(({ name }) => name);
  if (columns.length === 0) return undefined;
  const most = Math.floor(mostCopies(loans));
  const [[pairs, copied]] = await select(grouped(rows, [patternSql(rows, columns)], [`SUM(${loansSql(rows)})`]), [
    "SUM(sum0 * (sum0 - 1))",
    `COUNT(${caseSql([[`sum0 BETWEEN 2 AND ${most}`, "1"]])})`,
  ]);
  if (Number(copied) === 0) return undefined;
  const all = loans * (loans - 1);
  const chance = (await pairsAlike(rows, columns)).reduce((product, alike) => product * (alike / all), 1);
  return areCopies(Number(pairs) / all, chance, loans) ? { columns, most } : undefined;
}

/** Gives each row of a group the least hash of its customers and copies, by label propagation. Any other gets NULL. */
export function withGroups(start: Relation, { group, copies, rounds }: Grouping) {
  const { add, rows } = layering(start);
  const keys: string[] = [];
  if (copies) {
    const pattern = add(patternSql(start, copies.columns));
    const size = `SUM(${loansSql(start)}) OVER (PARTITION BY ${pattern})`;
    keys.push(add(caseSql([[`${size} BETWEEN 2 AND ${copies.most}`, pattern]])));
  }
  if (group !== undefined)
    keys.push(add(caseSql([[`${readCell(start, group)} IS NOT NULL`, patternSql(start, [group])]])));
  let label = keys.length === 1 ? keys[0] : add(`coalesce(${keys[1]}, ${keys[0]})`);
  let labelled = rows();
  for (const key of Array.from({ length: rounds }, () => keys).flat()) {
    const least = caseSql([[`${key} IS NULL`, label]], `MIN(${label}) OVER (PARTITION BY ${key})`);
    label = start.freshName();
    labelled = { ...start, from: start.engine.planApart(labelled.from, `t.*, ${least} AS ${label}`) };
  }
  return { rows: labelled, label, pattern: keys[0] };
}

/** The rows with one loan of each outcome for each applicant. */
export function withoutCopiesIn(start: Relation, copies: Grouping["copies"]): Relation {
  const { rows: labelled, label } = withGroups(start, { copies, rounds: 0 });
  const { add, rows } = layering(labelled);
  const outcome = add(start.bad);
  const place = add(`ROW_NUMBER() OVER (PARTITION BY ${label}, ${outcome} ORDER BY ${outcome})`);
  const firsts = where(rows(), `${label} IS NULL OR ${place} = 1`);
  const sql = caseSql([[`${label} IS NULL`, loansSql(start)]], start.engine.double(1));
  return start.weight?.kind === "frequency" ? { ...firsts, weight: { kind: "frequency", sql } } : firsts;
}

/** What keeps some rows together, if anything does. Copies agree on the usable columns among `candidates`. */
export async function groupingOf(
  rows: Relation,
  candidates: readonly string[],
  group?: string,
): Promise<Grouping | undefined> {
  const copies = await copiesIn(rows, candidates);
  if (!copies || group === undefined) return copies || group !== undefined ? { group, copies, rounds: 0 } : undefined;
  for (let rounds = 1; rounds <= MOST_ROUNDS; rounds++) {
    const { rows: labelled, label, pattern } = withGroups(rows, { group, copies, rounds });
    const applicants = grouped(labelled, [pattern], [`COUNT(DISTINCT ${label})`]);
    const [[most]] = await select(applicants, ["MAX(sum0)"], "WHERE key0 IS NOT NULL");
    if (Number(most) <= 1) return { group, copies, rounds };
  }
  throw new InputError(
    `Copies of applicants link the customers of ${optionName("group")} in chains that are too long to follow in a database. Give each chain one ID in a view.`,
    "group",
  );
}
