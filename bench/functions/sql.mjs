import * as sql from "../../packages/sql/dist/index.js";
import { connect, openTable } from "../../packages/sql/dist/node.js";

const open = ({ path }) => openTable(`duckdb:${path}`, undefined, { threads: 1 });

/** Runs `use` on a connection to the table, which is then closed. */
async function withTable(input, use) {
  const { database, table } = await open(input);
  return Promise.resolve(use(database, table)).finally(database.close);
}

const described = async (database, table) => (await sql.sqlSource(database, table, { target: "bad" })).describe();

// Each includes DuckDB's parsing of the CSV. bench/sql.mjs times whole fits.
export const overRows = {
  openTable: (input) => () => withTable(input, () => {}),
  columnNames: (input) => () => withTable(input, sql.columnNames),
  "sqlSource, described": (input) => () => withTable(input, described),
};

const { duckdb } = sql.DIALECTS;
const names = ["income", "age", "housing"];
const arms = names.map((name) => [`${name} IS NULL`, "0"]);

export const perCall = {
  connect: () => async () => (await connect("duckdb:")).close(),
  binSql: async ({ card }) => {
    const [variable] = (await card()).variables;
    return () => sql.binSql(duckdb, variable, String);
  },
  cellSql: () => () => sql.cellSql(duckdb, "income", "number"),
  conditionSql: () => () => sql.conditionSql(duckdb, { column: "age", below: 18, missing: true }, "number", "age"),
  caseSql: () => () => sql.caseSql(arms),
  layeredSelect: () => () => sql.layeredSelect(duckdb, "loans", [names, names]),
  columnSql: () => () => sql.columnSql(duckdb, "income"),
  tableSql: () => () => sql.tableSql(duckdb, "risk.loans"),
  asDouble: () => () => sql.asDouble(duckdb, "income"),
  asText: () => () => sql.asText(duckdb, "housing"),
  checkDistinct: () => () => sql.checkDistinct(duckdb, names),
  freePrefix: () => () => sql.freePrefix("c_", names),
  unicodeEscape: () => () => sql.unicodeEscape("\n"),
  engineOf: () => () => sql.engineOf("duckdb:loans.parquet"),
};
