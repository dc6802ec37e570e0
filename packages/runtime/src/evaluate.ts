// Formulas use only operations that IEEE 754 rounds correctly, so every engine gives the same double. NaN is missing.
import { conditionTest } from "./condition";
import type { ColumnStep, Formula, Operation } from "./formula";
import type { Value } from "./rule";

export const DAY = 86_400_000;

/** Months since year 0, with the day as a fraction: the difference of two, truncated, is the completed months. */
function monthsOf(days: number): number {
  const date = new Date(days * DAY);
  return 12 * date.getUTCFullYear() + date.getUTCMonth() + date.getUTCDate() / 32;
}

/** A test as 1 or 0, or missing if either of its arguments is. */
const truth = (holds: boolean, a: number, b: number): number =>
  Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : holds ? 1 : 0;

/** Each operation has a loop of its own, so that none is chosen row by row. */
function operate(operation: Operation, given: Float64Array[], out: Float64Array, rows: number): void {
  const a = given[0];
  const b = given[1] ?? a;
  const c = given[2] ?? a;
  let i = 0;
  if (operation === "/") for (; i < rows; i++) out[i] = b[i] === 0 ? Number.NaN : a[i] / b[i];
  else if (operation === "+") for (; i < rows; i++) out[i] = a[i] + b[i];
  else if (operation === "-") for (; i < rows; i++) out[i] = a[i] - b[i];
  else if (operation === "*") for (; i < rows; i++) out[i] = a[i] * b[i];
  else if (operation === "<") for (; i < rows; i++) out[i] = truth(a[i] < b[i], a[i], b[i]);
  else if (operation === "coalesce") for (; i < rows; i++) out[i] = Number.isNaN(a[i]) ? b[i] : a[i];
  else if (operation === "or") for (; i < rows; i++) out[i] = truth(a[i] !== 0 || b[i] !== 0, a[i], b[i]);
  else if (operation === "if") for (; i < rows; i++) out[i] = Number.isNaN(a[i]) ? a[i] : a[i] === 0 ? c[i] : b[i];
  else if (operation === "min") for (; i < rows; i++) out[i] = Math.min(a[i], b[i]);
  else if (operation === "max") for (; i < rows; i++) out[i] = Math.max(a[i], b[i]);
  else if (operation === "abs") for (; i < rows; i++) out[i] = Math.abs(a[i]);
  else if (operation === "<=") for (; i < rows; i++) out[i] = truth(a[i] <= b[i], a[i], b[i]);
  else if (operation === "==") for (; i < rows; i++) out[i] = truth(a[i] === b[i], a[i], b[i]);
  else if (operation === "and") for (; i < rows; i++) out[i] = truth(a[i] !== 0 && b[i] !== 0, a[i], b[i]);
  else if (operation === "not") for (; i < rows; i++) out[i] = truth(a[i] === 0, a[i], b[i]);
  else if (operation === "missing") for (; i < rows; i++) out[i] = Number.isNaN(a[i]) ? 1 : 0;
  else if (operation === "days") for (; i < rows; i++) out[i] = b[i] - a[i];
  else for (; i < rows; i++) out[i] = Math.trunc(monthsOf(b[i]) - monthsOf(a[i]));
}

/** What a step makes of a category, with `null` for a missing value. */
export function categoryIndicator(step: ColumnStep & { type: "category" }): (value: Value) => number {
  const isListed = conditionTest(step, "category");
  const isMissing = conditionTest({ ...step, in: step.missingValues, missing: true }, "category");
  return (value) => (isMissing(value) ? Number.NaN : Number(isListed(value)));
}

/** A step's values in a block. For a constant or a column, none is outside `least` to `most`. */
interface Result {
  readonly values: Float64Array;
  least: number;
  most: number;
}

interface ColumnResult extends Result {
  readonly step: ColumnStep;
  readonly isDate: boolean;
  readonly codes: Float64Array;
}

/** Turns a column's numbers or milliseconds, from row `start` on, into what its step gives. */
function readNumbers(column: Float64Array, start: number, rows: number, result: ColumnResult): void {
  const { values, isDate, codes } = result;
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < rows; i++) {
    let value = isDate ? Math.floor(column[start + i] / DAY) : column[start + i];
    if (!isDate && Math.abs(value) === Infinity) value = Number.NaN;
    for (let c = 0; c < codes.length; c++) if (value === codes[c]) value = Number.NaN;
    values[i] = value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  result.least = least;
  result.most = most;
}

function writeFinite(values: Float64Array, out: Float64Array, start: number, rows: number): void {
  for (let i = 0; i < rows; i++) out[start + i] = Math.abs(values[i]) === Infinity ? Number.NaN : values[i] + 0;
}

/** If a step is 0 unless one of some steps is below another, as a guard's test is, those pairs. None is an operation. */
function rangeTests(steps: Formula["steps"], at: number): (readonly number[])[] | undefined {
  const step = steps[at];
  if (step.type !== "operation") return undefined;
  if (step.operation === "or") {
    const [first, second] = step.of.map((each) => rangeTests(steps, each));
    return first && second && [...first, ...second];
  }
  const [test, otherwise] = step.of.map((each) => steps[each]);
  if (step.operation !== "coalesce" || otherwise.type !== "constant" || otherwise.value !== 0) return undefined;
  const isPlain =
    test.type === "operation" && test.operation === "<" && test.of.every((each) => steps[each].type !== "operation");
  return isPlain ? [test.of] : undefined;
}

/** Evaluates a formula on a block of rows. */
export interface Evaluator {
  /** Fill these before each run: with numbers, milliseconds, or the results of `categoryIndicator`. */
  readonly inputs: readonly { readonly step: ColumnStep; readonly values: Float64Array }[];
  /** The values of the first `rows` rows. The array is reused. */
  run(rows: number): Float64Array;
  /** Evaluates whole columns, one for each input, a block at a time, and returns `out`. */
  fill(out: Float64Array, columns: readonly Float64Array[]): Float64Array;
}

/** Prepares a formula for blocks of up to `size` rows. Fitting and scoring both run this. */
export function formulaEvaluator({ steps }: Formula, size: number): Evaluator {
  const reads = new Map<string, ColumnResult>();
  const results = steps.map((step): Result => {
    const value = step.type === "constant" ? step.value : 0;
    const values = new Float64Array(size).fill(value);
    if (!("column" in step)) return { values, least: value, most: value };
    const codes = Float64Array.from(step.type === "number" ? step.special : []);
    // A guard reads the columns of its formula again.
    const key = JSON.stringify([step.type, step.column, step.type === "number" ? step.special : step]);
    if (!reads.has(key)) reads.set(key, { values, least: 0, most: 0, step, isDate: step.type === "date", codes });
    return reads.get(key) as Result;
  });
  const inputs = [...reads.values()];
  const valuesAt = (at: number): Float64Array => results[at].values;
  const operations = steps.flatMap((step, s) =>
    step.type === "operation" ? [{ operation: step.operation, given: step.of.map(valuesAt), out: valuesAt(s) }] : [],
  );
  // A guarded formula ends in if(out of range, …, value). In most blocks no row is, and the steps after the value are spared.
  const end = steps[steps.length - 1];
  const [condition, , value] = end.type === "operation" && end.operation === "if" ? end.of : [];
  const tests =
    value === undefined ? undefined : rangeTests(steps, condition)?.map((of) => of.map((at) => results[at]));
  const always = tests ? steps.slice(0, value + 1).filter((step) => step.type === "operation").length : Infinity;
  const [head, tail] = [operations.slice(0, always), operations.slice(always)];
  const last = valuesAt(steps.length - 1);
  function evaluate(out: Float64Array, columns: readonly Float64Array[], start: number, rows: number): Float64Array {
    for (let i = 0; i < inputs.length; i++) readNumbers(columns[i], start, rows, inputs[i]);
    for (const { operation, given, out } of head) operate(operation, given, out, rows);
    const isInRange = tests?.every((pair) => pair[0].least >= pair[1].most);
    if (!isInRange) for (const { operation, given, out } of tail) operate(operation, given, out, rows);
    writeFinite(isInRange ? valuesAt(value) : last, out, start, rows);
    return out;
  }
  const filled = inputs.map(({ values }) => values);
  return {
    inputs,
    run: (rows) => evaluate(last, filled, 0, rows),
    fill(out, columns) {
      for (let start = 0; start < out.length; start += size)
        evaluate(out, columns, start, Math.min(size, out.length - start));
      return out;
    },
  };
}
