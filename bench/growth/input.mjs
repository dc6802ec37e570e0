import { readFileSync } from "node:fs";
import { fitCard, memorySource } from "../../packages/card/dist/index.js";
import { readTable } from "../../packages/io/dist/index.js";
import { createScorer } from "../../packages/runtime/dist/index.js";
import { columnFrom, labelRows, valueAt } from "../../packages/table/dist/index.js";

/** Makes a value on first use. */
export function once(make) {
  let made;
  return () => (made ??= make());
}

/**
 * What benchmarks of functions start from, for any table whose outcome is `bad`. They must not name other columns.
 * What takes time to make is a function, which makes it once.
 */
export async function readInput(path) {
  const bytes = readFileSync(path);
  const table = await readTable(bytes);
  const sample = labelRows(table, { target: "bad" });
  const complete = sample.columns.filter(({ type, values }) => type === "number" && !values.some(Number.isNaN));
  const [number] = complete;
  const repeats = ({ levels }) => levels?.length < sample.rows / 2;
  const category = sample.columns.find(repeats) ?? columnFrom("rounded", Array.from(number.values, roundedName));
  const fitted = once(() => fitCard(memorySource(sample)));
  const card = async () => (await fitted()).card;
  const records = once(() =>
    Array.from(sample.bad, (_, row) => Object.fromEntries(sample.columns.map((of) => [of.name, valueAt(of, row)]))),
  );
  return {
    path,
    bytes,
    table,
    sample,
    /** A numeric column with no gaps, and a text column. */
    number,
    category,
    /** Every numeric column with no gaps, as arrays by name. */
    numbers: Object.fromEntries(complete.map(({ name, values }) => [name, values])),
    categories: once(() => Array.from(sample.bad, (_, row) => valueAt(category, row))),
    records,
    fitted,
    card,
    refinedCard: once(async () => (await fitCard(memorySource(sample), { refine: true, interactions: 2 })).card),
    /** The card's probability of bad for each row. */
    risks: once(async () => {
      const { score } = createScorer(await card());
      return Float64Array.from(records(), (record) => score(record).probability);
    }),
  };
}

const roundedName = (value) => `near ${Math.round(value)}`;
