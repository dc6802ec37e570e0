// Prints the seconds of one cold call of a library function on one thread. With no arguments, lists the functions.
import { readFileSync } from "node:fs";
import { fitBins } from "../../packages/binning/dist/index.js";
import { fitCard, memorySource } from "../../packages/card/dist/index.js";
import { fitBoosting, fitForest, fitSvm, fitTree } from "../../packages/ensemble/dist/index.js";
import { readTable } from "../../packages/io/dist/index.js";
import { aucInterval, countRisks } from "../../packages/metrics/dist/index.js";
import { fitLogit, fitOls } from "../../packages/ols/dist/index.js";
import { createScorer } from "../../packages/runtime/dist/index.js";
import { stepwise } from "../../packages/stepwise/dist/index.js";
import { labelRows, valueAt } from "../../packages/table/dist/index.js";
import { fitWoe } from "../../packages/woe/dist/index.js";
import { seconds } from "../measure.mjs";

/** Each prepares its input, and gives the call to be timed. */
const CALLS = {
  readTable:
    ({ bytes }) =>
    () =>
      readTable(bytes),
  fitBins:
    ({ x, sample }) =>
    () =>
      fitBins(x.amount, sample),
  fitWoe:
    ({ x, sample }) =>
    () =>
      fitWoe(x.term_months, sample),
  aucInterval:
    ({ x, sample }) =>
    () =>
      aucInterval(countRisks(x.debt_ratio, sample)),
  ...Object.fromEntries(
    Object.entries({ fitOls, fitLogit, stepwise, fitTree, fitForest, fitBoosting, fitSvm }).map(([name, learn]) => [
      name,
      ({ x, sample }) =>
        () =>
          learn(x, sample.bad),
    ]),
  ),
  fitCard:
    ({ sample }) =>
    () =>
      fitCard(memorySource(sample)),
  async "createScorer, row by row"({ sample }) {
    const { card } = await fitCard(memorySource(sample));
    const records = Array.from(sample.bad, (_, row) =>
      Object.fromEntries(sample.columns.map((column) => [column.name, valueAt(column, row)])),
    );
    return () => records.map(createScorer(card).score);
  },
};

const [name, path] = process.argv.slice(2);
if (name) {
  const bytes = readFileSync(path);
  const sample = labelRows(await readTable(bytes), { target: "bad" });
  const complete = sample.columns.filter(({ type, values }) => type === "number" && !values.some(Number.isNaN));
  const x = Object.fromEntries(complete.map((column) => [column.name, column.values]));
  console.log(await seconds(await CALLS[name]({ bytes, sample, x }), 1));
} else console.log(JSON.stringify(Object.keys(CALLS)));
