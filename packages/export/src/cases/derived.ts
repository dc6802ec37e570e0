// A derived column cannot be set, so its probes are rows of raw cells that bring it to the values wanted.
import {
  type Card,
  columnSteps,
  conditionValues,
  DAY,
  formulasFor,
  type Input,
  mix32,
  rowScorer,
  type Value,
} from "@scorecard/runtime";
import { categoryProbes, numberProbes, type Probe } from "./probes";

/** Raw cells that give a column a value. */
export interface RawProbe extends Probe {
  readonly cells: ReadonlyMap<string, Value>;
}

const TRIES = 12;
/** Bisection stops here beside 0, short of the numbers that some engines flush. */
const FINEST = 1e-20;
const NUMBERS = [1, 3, 7.3, 48, 1234.56, 0.35, 52_000];
const DATES = ["2024-02-29", "2023-01-31", "2000-03-01", "1969-12-31", "2019-12-15", "2100-02-28", "2024-03-29"];
const MAGNITUDES = Array.from({ length: 19 }, (_, power) => Number(`1e${power - 6}`));

/** Where a column's values are searched for a crossing, in order. Days are whole. */
const GRIDS = {
  number: [...MAGNITUDES, 0, ...MAGNITUDES.map((each) => -each).reverse()].sort((a, b) => b - a),
  date: [-60_000, 0, 20_000, 80_000],
};

const cellOf = (type: Input["type"], x: number): Value =>
  type === "date" ? new Date(x * DAY).toJSON().slice(0, 10) : x;

/** Two neighbouring values between which `side` changes, by bisection. It is undefined where the formula is missing. */
function crossing(type: "number" | "date", side: (x: number) => boolean | undefined): number[] {
  const grid = GRIDS[type];
  const sides = grid.map(side);
  const at = sides.findIndex((each, i) => each !== undefined && sides[i + 1] === !each);
  if (at < 0) return [];
  let [a, b] = [grid[at], grid[at + 1]];
  for (;;) {
    const middle = type === "date" ? Math.floor(a / 2 + b / 2) : a / 2 + b / 2;
    if (middle === a || middle === b || Math.abs(a - b) < FINEST) return [a, b];
    [a, b] = side(middle) === sides[at] ? [middle, b] : [a, middle];
  }
}

/** Rows with each edge case of each raw column behind a formula, and rows on both sides of each edge among `probes`. */
export function derivedProbes(card: Card, column: string, probes: readonly Probe[]): RawProbe[] {
  const asScore = (values: ArrayLike<Value>) => ({ score: values[0] as number, probability: null, flags: [] });
  const { inputs, score } = rowScorer(card, [{ name: column, type: "number" }], asScore, {});
  const valueAt = (cells: RawProbe["cells"]): number => score(Object.fromEntries(cells)).score as number;
  const formulas = formulasFor([column], card.derived);
  const constants = formulas.flatMap(({ steps }) =>
    steps.flatMap((step) => (step.type === "constant" ? step.value : [])),
  );

  const sources = inputs.map(({ name, type, missingValues }) => {
    const steps = formulas.flatMap(columnSteps).filter((step) => step.column === name);
    const listed = steps.flatMap((step) => (step.type === "category" ? step.in : []));
    const codes = steps.flatMap((step) => (step.type === "number" ? step.special : []));
    const keys = conditionValues({ column, in: listed }, "category") as string[];
    const edgeCases = {
      number: () => numberProbes([...new Set([0, ...constants])], [...new Set(codes)]),
      category: () => categoryProbes(listed, keys, missingValues),
      date: () =>
        [null, ...DATES, "2021-06-30 23:59:59"].map((value) => ({ value, purpose: value ?? "a missing value" })),
    }[type]();
    return { name, type, edgeCases, usual: { number: NUMBERS, date: DATES, category: [...listed, "another"] }[type] };
  });
  let draws = 0;
  const draw = (): Map<string, Value> =>
    new Map(sources.map(({ name, usual }) => [name, usual[(mix32(++draws) >>> 0) % usual.length]]));
  const rawProbe = (cells: RawProbe["cells"], purpose: string): RawProbe => ({ cells, purpose, value: valueAt(cells) });

  function besideEdge({ value: edge, purpose }: Probe): RawProbe[] {
    for (let tries = 0; tries < TRIES * sources.length; tries++) {
      const { name, type } = sources[tries % sources.length];
      if (type === "category") continue;
      const others = draw();
      const withCell = (x: number): RawProbe["cells"] => new Map(others).set(name, cellOf(type, x));
      const found = crossing(type, (x) => {
        const value = valueAt(withCell(x));
        return Number.isNaN(value) ? undefined : value >= (edge as number);
      });
      if (found.length > 0) return found.map((x) => rawProbe(withCell(x), `a change of ${name} across ${purpose}`));
    }
    return [];
  }

  return [
    ...Array.from({ length: TRIES }, () => rawProbe(draw(), "ordinary values")),
    rawProbe(new Map(sources.map(({ name }) => [name, null])), "missing values only"),
    ...sources.flatMap(({ name, edgeCases }) =>
      edgeCases.map(({ value, purpose }) => rawProbe(draw().set(name, value), `${name} is ${purpose}`)),
    ),
    ...probes.filter((probe) => probe.isEdge).flatMap(besideEdge),
  ];
}
