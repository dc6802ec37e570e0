import type { Term } from "@scorecard/card";
import type { Derivatives } from "@scorecard/ols";
import { named, OUTCOME, type Relation, type Scan, startScan, sumSql } from "./scan";
import { probabilitySql } from "./sums";

/** Planners slow down beyond this many aggregates, and PostgreSQL stops at 1,664. */
const MOST_AGGREGATES = 600;

/** A row of cross-products: the sums of `factor` times each of the first `length` predictors. */
interface Line {
  readonly factor: string;
  readonly length: number;
}

/** An aggregate for each product while they are few. Beyond that, a group for each line, at twice the arithmetic. */
async function sumLines(
  scan: Scan,
  layers: string[][],
  lines: readonly Line[],
  predictors: string[],
): Promise<number[][]> {
  const sumsOf = (factor: string, length: number): string[] =>
    predictors.slice(0, length).map((each) => `SUM(${factor} * ${each})`);
  const factors = lines.map((line) => line.factor);
  const flat = lines.flatMap(({ length }, i) => sumsOf(`f${i}`, length));
  if (flat.length <= MOST_AGGREGATES) {
    const [row] = await scan.run([...layers, [...named("f", factors), ...predictors], named("sum", flat)]);
    const sums = row.map(Number);
    return lines.map(({ length }) => sums.splice(0, length));
  }
  const stacked = [scan.engine.unpivot({ line: lines.map((_, i) => String(i)), f: factors }), ...predictors];
  const rows = await scan.run(
    [...layers, stacked, ["line", ...named("sum", sumsOf("f", predictors.length))]],
    "GROUP BY line",
  );
  const byLine = new Map(rows.map(([line, ...sums]) => [Number(line), sums.map(Number)]));
  return lines.map((_, i) => byLine.get(i) ?? predictors.map(() => 0));
}

function symmetric(lower: readonly (readonly number[])[]): Float64Array {
  const size = lower.length;
  return Float64Array.from({ length: size * size }, (_, at) => {
    const [i, j] = [Math.floor(at / size), at % size];
    return lower[Math.max(i, j)][Math.min(i, j)];
  });
}

/** The log-likelihood, gradient and Hessian of a logistic model in one scan, in O(rows × terms²). */
export async function sumDerivatives(
  relation: Relation,
  terms: readonly Term[],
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
  const triangle = (weight: string): Line[] =>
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
  const [[logLikelihood], gradient, ...matrices] = await sumLines(scan, layers, lines, predictors);
  return {
    logLikelihood,
    gradient: Float64Array.from(gradient),
    hessian: symmetric(matrices.slice(0, size)),
    ...(robust && { meat: symmetric(matrices.slice(size)) }),
  };
}
