import {
  type Card,
  cardInputs,
  codeText,
  createScorer,
  mix32,
  type Scored,
  safetySign,
  type Value,
} from "@scorecard/runtime";
import { spelledMark } from "@scorecard/sql/parts";
import { outputNames, resultRow } from "../logic/columns";
import { type PartialCase, policyCases, segmentedCases, variableCases } from "./partial-cases";
import { type RawCell, spelledNumber, storedTypes, storedValue } from "./spellings";

export type { RawCell };

/** Rows whose cells are in the order of a card's inputs. */
export type Rows = readonly (readonly RawCell[])[];

/** A test row, and what it is there to test. */
export interface Case {
  readonly purpose: string;
  readonly cells: Rows[number];
}

const TRIES_TO_AVOID_RULES = 50;
const STARTS_FOR_A_SCORE = 20;

/** Changes one cell at a time while that lowers `distance`. */
function coordinateDescent(
  start: readonly Value[],
  choices: readonly Value[][],
  distance: (cells: Value[]) => number,
): Value[] {
  let best = [...start];
  for (let least = distance(best), before = Infinity; least > 0 && least < before; ) {
    before = least;
    for (const [i, values] of choices.entries()) {
      for (const value of values) {
        const cells = best.with(i, value);
        const found = distance(cells);
        if (found < least) [best, least] = [cells, found];
      }
    }
  }
  return best;
}

/** Scores rows whose cells are in the order of the card's inputs. */
export function caseScorer(card: Card, reasons: number): (cells: Case["cells"]) => Scored {
  const { inputs, score } = createScorer(card, { reasons });
  const row: Record<string, RawCell> = Object.create(null);
  return (cells) => {
    for (let i = 0; i < inputs.length; i++) row[inputs[i].name] = cells[i];
    return score(row);
  };
}

/**
 * Rows that cover every bin, both sides of every cut, missing values, special codes, unseen categories, each policy rule, and
 * scores at and under the cut-off and each grade's floor. The same card always gives the same rows.
 */
export function cardCases(card: Card): Case[] {
  const inputs = cardInputs(card);
  const score = caseScorer(card, 0);
  const scored = card.segments
    ? segmentedCases(card)
    : card.variables.flatMap((variable) => variableCases(card, variable));
  const ruled = policyCases(card);
  const choices = inputs.map(({ name }) => {
    const valuesIn = (partials: PartialCase[]): Value[] =>
      partials.flatMap(({ cells }) => (cells.has(name) ? [cells.get(name) as Value] : []));
    return [...new Set([...valuesIn(scored), ...valuesIn(ruled)])];
  });

  let draws = 0;
  const draw = (cells: PartialCase["cells"] = new Map()): Value[] =>
    inputs.map(({ name }, i) =>
      cells.has(name) ? (cells.get(name) as Value) : choices[i][(mix32(++draws) >>> 0) % choices[i].length],
    );
  function scoredRow(cells?: PartialCase["cells"]): Value[] {
    let row = draw(cells);
    for (let tries = 1; tries < TRIES_TO_AVOID_RULES && score(row).score === null; tries++) row = draw(cells);
    return row;
  }

  function nearest(floor: number, side: "at" | "under") {
    const [step, sign] = [10 ** -card.scale.decimals, safetySign(card.scale)];
    const words = sign > 0 ? { at: "at or above", under: "under" } : { at: "at or under", under: "above" };
    const distance = (cells: Value[]): number => {
      const excess = sign * ((score(cells).score ?? sign * Infinity) - floor);
      const wrongSide = side === "at" ? excess < 0 : excess >= 0;
      return Math.round(Math.abs(side === "at" ? excess : excess + step) / step) + (wrongSide ? 1e3 : 0);
    };
    let cells = scoredRow();
    for (let start = 0; start < STARTS_FOR_A_SCORE && distance(cells) > 0; start++) {
      const found = coordinateDescent(scoredRow(), choices, distance);
      if (distance(found) < distance(cells)) cells = found;
    }
    return { purpose: `the nearest score found ${words[side]} ${floor}`, cells };
  }

  const floors = new Set([
    card.policy?.cutoff,
    card.policy?.referFrom,
    ...(card.policy?.grades ?? []).map((grade) => grade.from),
  ]);
  const cases = [
    ...scored.map(({ purpose, cells }) => ({ purpose, cells: scoredRow(cells) })),
    ...ruled.map(({ purpose, cells }) => ({ purpose, cells: draw(cells) })),
    ...[...floors].flatMap((floor) => (floor === undefined ? [] : [nearest(floor, "at"), nearest(floor, "under")])),
  ];
  const marks = inputs.map((input) => input.type === "number" && spelledMark(input, card.definition));
  function written(cell: Value, i: number, turn: number): Value {
    if (typeof cell !== "number") return cell;
    if (inputs[i].special?.includes(cell)) return codeText(cell);
    return marks[i] ? spelledNumber(cell, marks[i], turn) : cell;
  }
  return cases.map(({ purpose, cells }, turn) => ({ purpose, cells: cells.map((cell, i) => written(cell, i, turn)) }));
}

/** Some of the cases again, with categories such as `true` and `2`, and columns of 0 and 1, stored as booleans and numbers. */
export function storedCases(card: Card, cases: readonly Case[]): Case[] {
  const types = storedTypes(card);
  const inputs = cardInputs(card);
  const stored = (cell: RawCell, i: number): RawCell => {
    const value = inputs[i].binary ? [false, true][cell as number] : storedValue(String(cell));
    return typeof value === types[i] ? value : null;
  };
  return cases
    .filter(({ purpose }) => inputs.some(({ name }, i) => types[i] && purpose.includes(`${name}: `)))
    .map(({ purpose, cells }) => ({
      purpose: `${purpose}, stored in another type`,
      cells: cells.map((cell, i) => (types[i] ? stored(cell, i) : cell)),
    }));
}

/** Cases with the runtime's result in each of `outputNames`. */
export function expectedCases(card: Card, reasons: number, cases: readonly Case[] = cardCases(card)) {
  const [score, names] = [caseScorer(card, reasons), outputNames(card, reasons)];
  return cases.map((each) => {
    const result = resultRow(score(each.cells));
    return { ...each, results: names.map((name) => result[name] ?? null) };
  });
}
