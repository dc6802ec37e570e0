import { cardOf, categoryRule, numberRule, smallCard, variableOf } from "../../../test/support/cards";
import { AWKWARD } from "../../../test/support/engines";

/** Every name, category, reason and grade is awkward text. */
export function awkwardCard() {
  const variables = AWKWARD.map((name, v) => {
    const rule = v % 2 ? numberRule(name, [0]) : categoryRule(name, [AWKWARD.slice(0, v + 1), AWKWARD.slice(v + 1)]);
    const points = [50 + v, 70 - 2 * v, 55, 61].slice(0, v % 2 ? 3 : 4);
    return variableOf([rule], points, { flags: { 2: "other" }, reason: v % 3 ? undefined : AWKWARD[(v + 1) % 10] });
  });
  const grades = AWKWARD.map((name, g) => ({ name, from: g < 9 ? 600 - 7 * g : undefined }));
  const refer = AWKWARD.map((reason) => ({
    reason,
    when: [
      { column: AWKWARD[0], in: [reason] },
      { column: AWKWARD[3], atLeast: 0 },
      { column: AWKWARD[5], below: 0, missing: true },
    ],
  }));
  return cardOf(variables, { policy: { grades, refer } });
}

/** Cuts that need every digit, points with decimals, and columns named like the outputs. */
export function delicateCard() {
  const cuts = [-1e21, -0.7, 0, 1e-7, 0.1 + 0.2, 1 / 3, 16777217, 2 ** 53, 1234567890123456800, 1.5e300];
  const tenths = (count, shift) => Array.from({ length: count }, (_, b) => ((b * 37 + shift) % 101) / 10 - 2.5);
  const rounded = (count, shift) => tenths(count, shift).map((points) => Number(points.toFixed(1)));
  const variables = [
    variableOf([numberRule("score", cuts, [-999.5, 0])], rounded(14, 3)),
    variableOf([categoryRule("grade", [["1", "2"], ["true"], ["NA", "01", "__proto__"]])], rounded(5, 11)),
    variableOf([numberRule("c_bin1", [])], rounded(2, 50)),
    variableOf(
      [
        numberRule(
          "fine",
          rounded(25, 0).sort((a, b) => a - b),
          [-9],
        ),
      ],
      rounded(28, 7),
    ),
  ];
  return cardOf(variables, {
    scale: { decimals: 1 },
    basePoints: 580.1,
    calibration: { intercept: 11.5, slope: -0.025 },
    policy: { cutoff: 588.3, grades: [{ name: "only" }] },
  });
}

export const HAND_CARDS = {
  small: smallCard(),
  awkward: awkwardCard(),
  delicate: delicateCard(),
  lone: cardOf([variableOf([numberRule("x", [1])], [600, 600, 600])]),
};
