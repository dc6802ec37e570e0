import { range, sum } from "@scorecard/numerics";
import type { Derivatives } from "@scorecard/ols";
import type { Lookup } from "@scorecard/sample";
import { named, OUTCOME, type Relation, type Scan, startScan, sumSql } from "./scan";
import { probabilitySql } from "./sums";

/** Planners slow down beyond this many aggregates, and PostgreSQL stops at 1,664. */
const MOST_AGGREGATES = 600;
/** With this many products for each cell that is read, another scan costs little, and bands skip half the matrix. */
const WIDEST_BAND = 200;

/** A row of cross-products: the sums of `factor` times each of the first `length` predictors. */
interface ProductRow {
  readonly factor: string;
  readonly length: number;
}

const sumsOf = (factor: string, predictors: readonly string[]): string[] =>
  predictors.map((each) => `SUM(${factor} * ${each})`);

/** One scan, with an aggregate for each product. */
async function sumFlat(scan: Scan, layers: string[][], lines: ProductRow[], predictors: string[]): Promise<number[][]> {
  const factors = lines.map((line) => line.factor);
  const sums = lines.flatMap(({ length }, i) => sumsOf(`f${i}`, predictors.slice(0, length)));
  const [row] = await scan.run([...layers, [...named("f", factors), ...predictors], named("sum", sums)]);
  const found = row.map(Number);
  return lines.map(({ length }) => found.splice(0, length));
}

/** A group for each line, and a scan for each band of predictors. A line that ends before a band takes no part in it. */
async function sumGrouped(
  scan: Scan,
  layers: string[][],
  lines: ProductRow[],
  predictors: string[],
): Promise<number[][]> {
  const found = lines.map(() => predictors.map(() => 0));
  const width = Math.ceil(predictors.length / Math.ceil(predictors.length / WIDEST_BAND));
  for (let from = 0; from < predictors.length; from += width) {
    const band = predictors.slice(from, from + width);
    const open = range(lines.length).filter((i) => lines[i].length > from);
    const stacked = [scan.engine.unpivot({ line: open.map(String), f: open.map((i) => lines[i].factor) }), ...band];
    const rows = await scan.run([...layers, stacked, ["line", ...named("sum", sumsOf("f", band))]], "GROUP BY line");
    for (const [line, ...sums] of rows) found[Number(line)].splice(from, sums.length, ...sums.map(Number));
  }
  return found;
}

function symmetric(lower: readonly (readonly number[])[]): Float64Array {
  const size = lower.length;
  return Float64Array.from({ length: size * size }, (_, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return lower[Math.max(i, j)][Math.min(i, j)];
  });
}

/** The log-likelihood, gradient and Hessian of a logistic model, in O(rows × terms²). */
export async function sumDerivatives(
  relation: Relation,
  terms: readonly Lookup[],
  coefficients: Float64Array,
): Promise<Derivatives> {
  const scan = startScan(relation);
  const { engine } = scan;
  const values = [engine.double(1), ...terms.map(scan.term)];
  const predictors = values.map((_, j) => `v${j}`);
  const products = predictors.flatMap((each, j) =>
    coefficients[j] === 0 ? [] : `${engine.double(coefficients[j])} * ${each}`,
  );
  const layers = [
    [...named("v", values), ...OUTCOME],
    ["t.*", `${sumSql(engine, products)} AS z`],
    ["t.*", `${probabilitySql(engine)} AS p`],
    ["t.*", "w * (y - p) AS r", "w * p * (1 - p) AS h"],
  ];
  const triangle = (weight: string): ProductRow[] =>
    predictors.map((each, j) => ({ factor: `${weight} * ${each}`, length: j + 1 }));
  const robust = relation.weight?.kind === "sampling";
  const size = predictors.length;
  const lines = [
    // The larger of p and 1 − p is 1 / (1 + exp(−|z|)), and is never small, so its logarithm is accurate.
    { factor: "w * (y * z - GREATEST(z, 0) + ln(GREATEST(p, 1 - p)))", length: 1 },
    { factor: "r", length: size },
    ...triangle("h"),
    ...(robust ? triangle("r * r") : []),
  ];
  const sumLines = sum(lines.map((line) => line.length)) <= MOST_AGGREGATES ? sumFlat : sumGrouped;
  const [[logLikelihood], gradient, ...matrices] = await sumLines(scan, layers, lines, predictors);
  return {
    logLikelihood,
    gradient: Float64Array.from(gradient),
    hessian: symmetric(matrices.slice(0, size)),
    ...(robust && { meat: symmetric(matrices.slice(size)) }),
  };
}
