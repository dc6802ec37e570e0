import { expect, test } from "vitest";
import { fixed, percent, signed } from "../src";

test("a figure that rounds to 0 has no sign, and a missing one is blank", () => {
  expect([fixed(-0.0004), fixed(-0.26, 1), fixed(Number.NaN), fixed(null)]).toEqual(["0.000", "-0.3", "", ""]);
  expect([percent(0.1234), percent(-1e-9, 0), percent(0 / 0)]).toEqual(["12.3%", "0%", ""]);
  expect([signed(1.26, 1), signed(-1.26, 1), signed(0.01, 1)]).toEqual(["+1.3", "-1.3", "0.0"]);
});
