import { logisticDerivatives } from "../../packages/ols/dist/index.js";

/** The numeric columns that one model takes: at most one for every ten rows. */
function predictorsOf({ numbers, sample }) {
  const entries = Object.entries(numbers).slice(0, sample.rows / 10);
  const [names, columns] = [entries.map(([name]) => name), entries.map(([, values]) => values)];
  const { rows, bad } = sample;
  const fill = (j, start, end, out) => out.set(columns[j].subarray(start, end));
  const data = { rows, bad, columns: names.length, fill };
  return {
    names,
    bad,
    x: Object.fromEntries(entries),
    /** Options that fit the same columns of the table. */
    options: { target: "bad", exclude: sample.columns.map(({ name }) => name).filter((name) => !names.includes(name)) },
    start: new Float64Array(names.length + 1),
    derivativesAt: (coefficients) => logisticDerivatives(data, coefficients),
  };
}

/** An entry of a suite, from a function of the predictors and the input that prepares and gives the call. */
export const onPredictors = (prepare) => (input) => prepare(predictorsOf(input), input);
