import { expect, test } from "vitest";
import { smallCard } from "../../../test/support/cards";
import { createScorer, loadCard, oddsLine, probabilityAt, saveModel, sealCard } from "../src";

const row = { age: 30, home: "own", debt: 0.05, job: "staff" };
const under = (age, reason) => [{ reason, when: [{ column: "age", below: age }] }];

test("rules decline before they refer, a band refers, and each decline has its reason", () => {
  const policy = { cutoff: 600, referFrom: 570, decline: under(18, "Under 18"), refer: under(21, "Young") };
  const score = (changes) => createScorer(smallCard({ policy })).score({ ...row, ...changes });
  const unscored = { score: null, probability: null, flags: [] };
  expect(score({ age: 17 })).toEqual({ ...unscored, decision: "decline", denial: "Under 18" });
  expect(score({ age: 19 })).toEqual({ ...unscored, decision: "refer", referral: "Young" });
  expect(score({})).toEqual({ score: 630, probability: expect.any(Number), flags: [], decision: "accept" });
  expect(score({ age: 24, home: "rent" })).toMatchObject({ score: 570, referral: "Score in the referral band" });
  expect(score({ home: "rent", debt: 0.1, job: "x" })).toMatchObject({
    score: 550,
    decision: "decline",
    denial: "home",
  });
});

test("a card with only a cut-off gives each decline its reason, by row and by column", () => {
  const { score, inputs, overColumns } = createScorer(smallCard({ policy: { cutoff: 600 } }));
  const declined = { ...row, home: "rent", debt: 0.1 };
  expect([row, declined].map((each) => score(each).denial)).toEqual([undefined, "home"]);
  expect(overColumns(inputs.map(({ name }) => [declined[name]]))(0).denial).toBe("home");
});

test("a master scale in probabilities follows a calibration", () => {
  const grades = [0.01, 0.0100001, 0.05, 1].map((maxPd, g) => ({ name: "ABCD"[g], maxPd }));
  const card = smallCard({ policy: { grades } });
  const moved = loadCard(saveModel(sealCard({ ...card, calibration: { intercept: 20, slope: -0.04 } })));
  expect(card.policy.grades.map(({ from }) => from)).toEqual([620, 620, 573, undefined]);
  for (const { from, maxPd } of moved.policy.grades.slice(0, -1)) {
    expect(probabilityAt(oddsLine(moved), from)).toBeLessThanOrEqual(maxPd);
    expect(probabilityAt(oddsLine(moved), from - 1)).toBeGreaterThan(maxPd);
  }
});

test.each([
  [{ referFrom: 570 }, /referFrom needs a cut-off/],
  [{ cutoff: 560, referFrom: 570 }, /referFrom needs a cut-off/],
  [{ grades: [{ name: "A", maxPd: 0.1 }, { name: "B", maxPd: 0.05 }, { name: "C" }] }, /must rise/],
  [
    {
      grades: [
        { name: "A", maxPd: 0.1 },
        { name: "B", maxPd: 0.5 },
      ],
    },
    /the last must have none/,
  ],
  [{ grades: [{ name: "A", maxPd: 0.1 }, { name: "B", from: 500 }, { name: "C" }] }, /must rise/],
])("the policy %j is refused", (policy, message) => expect(() => smallCard({ policy })).toThrow(message));
