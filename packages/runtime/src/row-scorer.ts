import { type CellFormat, readCell } from "./cell";
import type { Envelope } from "./envelope";
import { InputError, quote } from "./errors";
import { categoryIndicator, formulaEvaluator } from "./evaluate";
import { type Formula, formulasFor } from "./formula";
import { type Input, rawInputs } from "./inputs";
import type { Value } from "./rule";
import type { Scored, Scorer } from "./scorer";

type Row = Readonly<Record<string, unknown>>;

/** Reads a model's inputs from a plain object. The array is reused from call to call. */
function rowReader(inputs: readonly Input[], formats: readonly CellFormat[]): (row: Row) => Value[] {
  const values = inputs.map((): Value => 0);
  return (row) => {
    for (let i = 0; i < inputs.length; i++) {
      const { name, type } = inputs[i];
      const cell = row[name];
      if (cell === undefined || typeof cell === "function") {
        throw new InputError(`The column ${quote(name)} is missing. Pass null for a missing value.`);
      }
      try {
        values[i] = readCell(cell, type, formats[i]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(`Column ${quote(name)}: ${error.message}.`, error.option);
      }
    }
    return values;
  };
}

/** From the values of the raw columns to those of the `wanted` ones, if any is derived. The array is reused. */
function rowDeriver(
  wanted: readonly Input[],
  all?: readonly Formula[],
): ((raw: ArrayLike<Value>) => Value[]) | undefined {
  const raw = rawInputs(wanted, all);
  const formulas = formulasFor(
    wanted.map(({ name }) => name),
    all,
  );
  if (formulas.length === 0) return undefined;
  const names = [...raw, ...formulas].map(({ name }) => name);
  const plans = formulas.map((formula) => {
    const { inputs, run } = formulaEvaluator(formula, 1);
    const reads = inputs.map(({ step, values }) => {
      const indicator = step.type === "category" ? categoryIndicator(step) : undefined;
      return { values, from: names.indexOf(step.column), indicator };
    });
    return { reads, run };
  });
  const places = wanted.map(({ name }) => names.indexOf(name));
  const [derived, out] = [new Float64Array(formulas.length), wanted.map((): Value => 0)];
  return (given) => {
    for (let f = 0; f < plans.length; f++) {
      for (const { values, from, indicator } of plans[f].reads) {
        if (from >= raw.length) values[0] = derived[from - raw.length];
        else values[0] = indicator ? indicator(given[from]) : ((given[from] as number | null) ?? Number.NaN);
      }
      derived[f] = plans[f].run(1)[0];
    }
    for (let i = 0; i < out.length; i++) {
      out[i] = places[i] < raw.length ? given[places[i]] : derived[places[i] - raw.length];
    }
    return out;
  };
}

export type Columns = readonly ArrayLike<Value>[];

/** Rows of a block, whose steps stay in the processor's cache. */
const BLOCK = 1024;

/** The same for whole columns. */
export function columnDeriver(wanted: readonly Input[], all?: readonly Formula[]): (raw: Columns) => Columns {
  const formulas = formulasFor(
    wanted.map(({ name }) => name),
    all,
  );
  if (formulas.length === 0) return (raw) => raw;
  const names = [...rawInputs(wanted, all), ...formulas].map(({ name }) => name);
  const evaluators = formulas.map((formula) => formulaEvaluator(formula, BLOCK));
  return (raw) => {
    const columns = [...raw];
    const { length } = raw[0];
    for (const { inputs, fill } of evaluators) {
      const sources = inputs.map(({ step }) => {
        const cells = columns[names.indexOf(step.column)];
        if (step.type === "category") return Float64Array.from(cells, categoryIndicator(step));
        return cells instanceof Float64Array
          ? cells
          : Float64Array.from(cells, (cell) => (cell as number | null) ?? Number.NaN);
      });
      columns.push(fill(new Float64Array(length), sources));
    }
    return wanted.map(({ name }) => columns[names.indexOf(name)]);
  };
}

/** Scores a row from its values. `sumColumns` may score whole columns first, and gives nothing for a row that it has left. */
export interface ValueScorer {
  (values: ArrayLike<Value>): Scored;
  sumColumns?(columns: Columns): (row: number) => Scored | undefined;
}

/**
 * The scorer of raw rows for a model of any kind. It reads cells as the model's definition says, computes the derived
 * columns, and hands `score` a value for each of `columns`.
 */
export function rowScorer(
  { definition, derived }: Pick<Envelope, "definition" | "derived">,
  columns: readonly Input[],
  score: ValueScorer,
  { decimal, missingValues = definition?.missingValues }: CellFormat,
): Scorer {
  const inputs = rawInputs(columns, derived);
  const derive = rowDeriver(columns, derived);
  const scoreValues: typeof score = derive ? (values) => score(derive(values)) : score;
  const read = rowReader(
    inputs,
    inputs.map(({ spelled, special, binary }) => ({
      binary,
      decimal: decimal ?? spelled ?? definition?.decimal,
      missingValues,
      special,
    })),
  );
  let deriveAll: ReturnType<typeof columnDeriver> | undefined;
  function overColumns(raw: Columns): (row: number) => Scored {
    deriveAll ??= columnDeriver(columns, derived);
    const all = deriveAll(raw);
    // A plain array would box each number.
    const isNumeric = all.every((column) => column instanceof Float64Array);
    const values: { [i: number]: Value; length: number } = isNumeric
      ? new Float64Array(all.length)
      : all.map(() => null);
    const known = score.sumColumns?.(all);
    return (row) => {
      const scored = known?.(row);
      if (scored) return scored;
      for (let i = 0; i < values.length; i++) values[i] = all[i][row];
      return score(values);
    };
  }
  return { inputs, scoreValues, overColumns, score: (row) => scoreValues(read(row)) };
}
