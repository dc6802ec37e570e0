// The cells that put each of a card's variables, segments and rules to the test.
import {
  appliedRules,
  type Card,
  cardInputs,
  conditionTest,
  type Input,
  possibleSegments,
  readCell,
  segmentCards,
  slotLookup,
  type ValueType,
  type Variable,
} from "@scorecard/runtime";
import { derivedProbes, type RawProbe } from "./derived";
import { conditionProbes, type Probe, ruleProbes } from "./probes";

/** A case that sets some columns, and leaves the others to be filled in. */
export type PartialCase = Omit<RawProbe, "value">;

/** The raw cells that put a column's probes to the test. */
function rawProbesOf(card: Card, column: string, probes: readonly Probe[]): RawProbe[] {
  const rawProbes = card.derived?.some(({ name }) => name === column)
    ? derivedProbes(card, column, probes)
    : probes.map((probe) => ({ ...probe, cells: new Map([[column, probe.value]]) }));
  return rawProbes.map((rawProbe) => ({ ...rawProbe, purpose: `${column}: ${rawProbe.purpose}` }));
}

/** Every probe of each rule. In a crossed variable, each meets a value from every slot of the other rule. */
export function variableCases(card: Card, { rules }: Variable): PartialCase[] {
  const rawProbes = rules.map((rule) => rawProbesOf(card, rule.column, ruleProbes(rule)));
  if (rules.length === 1) return rawProbes[0];
  return rules.flatMap((other, r) => {
    const slotOf = slotLookup(other);
    const bySlot = new Map(rawProbes[r].map((rawProbe) => [slotOf(readCell(rawProbe.value, other.type)), rawProbe]));
    return rawProbes[1 - r].flatMap(({ purpose, cells }) =>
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
export function segmentedCases(card: Card): PartialCase[] {
  const { segments = [], segmentColumns = [] } = card;
  const rawProbes = segmentColumns.map(({ rules: [rule] }) => rawProbesOf(card, rule.column, ruleProbes(rule)));
  const combinations = segmentColumns.reduce<(PartialCase & { cell: number })[]>(
    (sofar, { rules: [rule], bins }, c) => {
      const slotOf = slotLookup(rule);
      const bySlot = new Map(rawProbes[c].map((rawProbe) => [slotOf(readCell(rawProbe.value, rule.type)), rawProbe]));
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
    const inSegment = combinations.find(({ cell }) => possible[cell].join() === String(s))?.cells ?? [];
    return [...rawProbes.flat(), ...variables.flatMap((variable) => variableCases(card, variable))].map(
      ({ purpose, cells }) => ({
        purpose: `from the segment ${segments[s].name}, ${purpose}`,
        cells: new Map([...inSegment, ...cells]),
      }),
    );
  });
  return [...combinations, ...within];
}

/** For each condition of each policy rule, its probes while the rule's other conditions hold. */
export function policyCases(card: Card): PartialCase[] {
  const columns = cardInputs({ ...card, derived: undefined });
  return appliedRules(card).flatMap(({ reason, when }) => {
    const tests = when.map((condition) => {
      const { name, type } = columns.find((input) => input.name === condition.column) as Input & { type: ValueType };
      const [rawProbes, holds] = [
        rawProbesOf(card, name, conditionProbes(condition, type)),
        conditionTest(condition, type),
      ];
      return { name, rawProbes, holds: ({ value }: RawProbe) => holds(readCell(value, type)) };
    });
    const met = tests.flatMap(({ name }) => {
      const sameColumn = tests.filter((test) => test.name === name);
      const rawProbes = sameColumn.flatMap((test) => test.rawProbes);
      return [...(rawProbes.find((rawProbe) => sameColumn.every((test) => test.holds(rawProbe)))?.cells ?? [])];
    });
    return tests
      .flatMap(({ rawProbes }) => rawProbes)
      .map(({ cells, purpose }) => ({ purpose: `the rule ${reason}, ${purpose}`, cells: new Map([...met, ...cells]) }));
  });
}
