import {
  appliedRules,
  type Card,
  cardInputs,
  codeText,
  conditionTest,
  createScorer,
  type Input,
  mix32,
  possibleSegments,
  readCell,
  type Scored,
  safetySign,
  segmentCards,
  slotLookup,
  type Value,
  type ValueType,
  type Variable,
} from "@scorecard/runtime";
import { spelledMark } from "@scorecard/sql/parts";
import { outputNames, resultRow } from "../logic/columns";
import { derivedSettings, type Setting } from "./derived";
import { conditionProbes, type Probe, ruleProbes } from "./probes";
import { type RawCell, spelledNumber, storedTypes, storedValue } from "./spellings";

export type { RawCell };

/** Rows whose cells are in the order of a card's inputs. */
export type Rows = readonly (readonly RawCell[])[];

/** A test row, and what it is there to test. */
export interface Case {
  readonly purpose: string;
  readonly cells: Rows[number];
}

/** A case that sets some columns, and leaves the others to be filled in. */
type PartialCase = Omit<Setting, "value">;

const TRIES_TO_AVOID_REFERRAL = 50;
const STARTS_FOR_A_SCORE = 20;

/** The raw cells that put a column's probes to the test. */
function settingsOf(card: Card, column: string, probes: readonly Probe[]): Setting[] {
  const settings = card.derived?.some(({ name }) => name === column)
    ? derivedSettings(card, column, probes)
    : probes.map((probe) => ({ ...probe, cells: new Map([[column, probe.value]]) }));
  return settings.map((setting) => ({ ...setting, purpose: `${column}: ${setting.purpose}` }));
}

/** Every probe of each rule. In a crossed variable, each meets a value from every slot of the other rule. */
function variableCases(card: Card, { rules }: Variable): PartialCase[] {
  const settings = rules.map((rule) => settingsOf(card, rule.column, ruleProbes(rule)));
  if (rules.length === 1) return settings[0];
  return rules.flatMap((other, r) => {
    const slotOf = slotLookup(other);
    const bySlot = new Map(settings[r].map((setting) => [slotOf(readCell(setting.value, other.type)), setting]));
    return settings[1 - r].flatMap(({ purpose, cells }) =>
      [...bySlot.values()].map((partner) => ({
        purpose: `${purpose}, with ${partner.purpose}`,
        cells: new Map([...partner.cells, ...cells]),
      })),
    );
  });
}

/**
 * Every combination of the bins of the columns that decide the segment. Then, among rows of each segment, the probes
 * of those columns and of its own variables.
 */
function segmentedCases(card: Card): PartialCase[] {
  const { segments = [], segmentColumns = [] } = card;
  const settings = segmentColumns.map(({ rules: [rule] }) => settingsOf(card, rule.column, ruleProbes(rule)));
  const combinations = segmentColumns.reduce<(PartialCase & { cell: number })[]>(
    (sofar, { rules: [rule], bins }, c) => {
      const slotOf = slotLookup(rule);
      const bySlot = new Map(settings[c].map((setting) => [slotOf(readCell(setting.value, rule.type)), setting]));
      return sofar.flatMap((before) =>
        [...bySlot].map(([slot, { purpose, cells }]) => ({
          cell: before.cell * bins.length + slot,
          purpose: `${before.purpose}, ${purpose}`,
          cells: new Map([...before.cells, ...cells]),
        })),
      );
    },
    [{ cell: 0, purpose: "the choice of segment", cells: new Map() }],
  );
  const possible = possibleSegments(card);
  const within = segmentCards(card).flatMap(({ variables }, s) => {
    const anchor = combinations.find(({ cell }) => possible[cell].join() === String(s))?.cells ?? [];
    return [...settings.flat(), ...variables.flatMap((variable) => variableCases(card, variable))].map(
      ({ purpose, cells }) => ({
        purpose: `from the segment ${segments[s].name}, ${purpose}`,
        cells: new Map([...anchor, ...cells]),
      }),
    );
  });
  return [...combinations, ...within];
}

/** For each condition of each policy rule, its probes while the rule's other conditions hold. */
function policyCases(card: Card): PartialCase[] {
  const columns = cardInputs({ ...card, derived: undefined });
  return appliedRules(card).flatMap(({ reason, when }) => {
    const tests = when.map((condition) => {
      const { name, type } = columns.find((input) => input.name === condition.column) as Input & { type: ValueType };
      const [settings, holds] = [
        settingsOf(card, name, conditionProbes(condition, type)),
        conditionTest(condition, type),
      ];
      return { name, settings, holds: ({ value }: Setting) => holds(readCell(value, type)) };
    });
    const met = tests.flatMap(({ name }) => {
      const sameColumn = tests.filter((test) => test.name === name);
      const settings = sameColumn.flatMap((test) => test.settings);
      return [...(settings.find((setting) => sameColumn.every((test) => test.holds(setting)))?.cells ?? [])];
    });
    return tests
      .flatMap(({ settings }) => settings)
      .map(({ cells, purpose }) => ({ purpose: `the rule ${reason}, ${purpose}`, cells: new Map([...met, ...cells]) }));
  });
}

/** Changes one cell at a time while that lowers `distance`. */
function descend(start: readonly Value[], choices: readonly Value[][], distance: (cells: Value[]) => number): Value[] {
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
  const referred = policyCases(card);
  const choices = inputs.map(({ name }) => {
    const valuesIn = (partials: PartialCase[]): Value[] =>
      partials.flatMap(({ cells }) => (cells.has(name) ? [cells.get(name) as Value] : []));
    return [...new Set([...valuesIn(scored), ...valuesIn(referred)])];
  });

  let draws = 0;
  const draw = (cells: PartialCase["cells"] = new Map()): Value[] =>
    inputs.map(({ name }, i) =>
      cells.has(name) ? (cells.get(name) as Value) : choices[i][(mix32(++draws) >>> 0) % choices[i].length],
    );
  function unreferred(cells?: PartialCase["cells"]): Value[] {
    let row = draw(cells);
    for (let tries = 1; tries < TRIES_TO_AVOID_REFERRAL && score(row).score === null; tries++) row = draw(cells);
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
    let cells = unreferred();
    for (let start = 0; start < STARTS_FOR_A_SCORE && distance(cells) > 0; start++) {
      const found = descend(unreferred(), choices, distance);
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
    ...scored.map(({ purpose, cells }) => ({ purpose, cells: unreferred(cells) })),
    ...referred.map(({ purpose, cells }) => ({ purpose, cells: draw(cells) })),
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
