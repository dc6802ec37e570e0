import { expect, test } from "vitest";
import * as distributions from "../src";

// The expected values are SciPy's.
test.each([
  ["studentTail", [1.96, 101], 0.02637562475439119],
  ["studentTail", [-2, 3], 0.9303370157205785],
  ["studentTail", [37, 100000000], 5.752499888411075e-300],
  ["studentTail", [1e20, 7], 1.3205206763546761e-138],
  ["studentTail", [1.01, 10000000000], 0.15624764503347358],
  ["fTail", [1, 100000, 1000000], 0.4994896711392711],
  ["fTail", [50, 23, 1000000], 2.1278399740743905e-228],
  ["fTail", [0.01, 2, 2], 0.9900990099009901],
  ["chiSquareTail", [161.1336, 4], 8.352120662976686e-34],
  ["chiSquareTail", [1002000, 1000000], 0.07871866138612969],
  ["chiSquareTail", [0.5, 1], 0.47950012218695337],
  ["normalTail", [37], 5.7255712225239266e-300],
  ["normalQuantile", [1e-300], -37.0470962993612],
  ["normalQuantile", [0.975], 1.959963984540054],
  ["studentQuantile", [0.975, 1], 12.706204736174694],
  ["studentQuantile", [1e-12, 30000], -7.0374442922657465],
  ["chiSquareQuantile", [0.95, 1], 3.841458820694124],
  ["chiSquareQuantile", [0.001, 1000000], 995635.4506315956],
])("%s of %j is right to eleven digits", (name, args, expected) => {
  expect(Math.abs({ ...distributions }[name](...args) / expected - 1)).toBeLessThan(1e-11);
});

test("the ends of each range are exact", () => {
  const { fTail, normalQuantile, studentTail } = distributions;
  expect([fTail(0, 2, 3), fTail(Infinity, 2, 3), studentTail(0, 5), studentTail(-Infinity, 5)]).toEqual([1, 0, 0.5, 1]);
  expect([0, 0.5, 1].map((p) => normalQuantile(p))).toEqual([-Infinity, 0, Infinity]);
});
