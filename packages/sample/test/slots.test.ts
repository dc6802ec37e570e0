import { createRandom, nextUp, range } from "@scorecard/numerics";
import { type NumberRule, numberLookup } from "@scorecard/runtime";
import { readSample } from "@scorecard/table";
import { expect, test } from "vitest";
import { equivalentRuleFinder } from "../src/source/same-slots";
import { columnSlots } from "../src/source/slots";

const plain = { type: "number", column: "x", cuts: [], special: [], missing: 1 } as const;
const RULES: Record<string, NumberRule> = {
  "no cuts": plain,
  "a cut at zero": { ...plain, cuts: [0], missing: 2 },
  "codes at a cut, at a limit and beyond it": {
    ...plain,
    cuts: [-1, 0.5, 2],
    special: [0, 0.5, 3, 99].map((value, i) => ({ value, slot: 4 + i })),
    missing: 8,
    range: { low: -2, high: 3, slot: 9 },
  },
  "one limit": { ...plain, cuts: [1], missing: 2, range: { high: 0, slot: 3 } },
  "many cuts": { ...plain, cuts: range(300).map((i) => i / 100), missing: 301 },
};

test.each(Object.entries(RULES))("a column's slots are those of the runtime's lookup, with %s", (_, rule) => {
  const { normal } = createRandom(1);
  const edges = [-2, -1, -0, 0, 0.5, 1, 2, 3, 99].flatMap((edge) => [-nextUp(-edge), edge, nextUp(edge)]);
  const values = Float64Array.of(Number.NaN, -Infinity, Infinity, ...edges, ...range(4101).map(() => 2 * normal()));
  const slots = columnSlots({ name: "x", type: "number", values }, rule, values.length);
  expect([...slots]).toEqual([...values].map(numberLookup(rule)));
});

test("a rule with a range shares the fitted rule's slots only while no row lies outside it", () => {
  const sample = readSample({ x: [-9, 1, Number.NaN, 5] }, [0, 1, 0, 1], {});
  const earlier = equivalentRuleFinder(sample, () => sample.columns[0]);
  const fitted: NumberRule = { ...plain, cuts: [2], special: [{ value: -9, slot: 2 }], missing: 3 };
  const within = (low: number, high: number) => ({ ...fitted, range: { low, high, slot: 4 } });
  expect(earlier(fitted)).toBe(fitted);
  expect(earlier(within(1, 5))).toBe(fitted);
  for (const rule of [within(1.5, 5), within(1, 4), { ...within(1, 5), missing: 0 }]) expect(earlier(rule)).toBe(rule);
});
