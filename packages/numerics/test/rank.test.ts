import fc from "fast-check";
import { expect, test } from "vitest";
import { rankValues } from "../src";

const close = fc.integer({ min: -9, max: 9 }).map((n) => Math.sign(n) * (1 + n * Number.EPSILON));

test.each([
  [
    "missing values, both zeros and infinities",
    fc.oneof(fc.double(), fc.constantFrom(0, -0, Number.NaN, Infinity, -Infinity), close),
  ],
  ["values that differ in the last bit", close],
  ["whole numbers", fc.integer({ min: -9, max: 9 })],
  ["whole numbers with missing values", fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constant(Number.NaN))],
  ["whole numbers of ten digits", fc.integer({ min: 0, max: 20 }).map((n) => 9e9 + n)],
])("ranks agree with a plain sort, for %s", (_, value) => {
  fc.assert(
    fc.property(fc.array(value, { maxLength: 60, size: "max" }), (values) => {
      const distinct = [...new Set(values)].filter((x) => !Number.isNaN(x)).sort((a, b) => a - b);
      const found = rankValues(values);
      expect([...found.distinct]).toEqual(distinct);
      expect([...found.ranks]).toEqual(values.map((x) => distinct.indexOf(x)));
    }),
    { seed: 2, numRuns: 300 },
  );
});
