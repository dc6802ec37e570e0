import { categoryRule, numberRule, sealCard, slotLabels } from "../../packages/runtime/src";

export { categoryRule, numberRule };

/** A variable with the given points. `flags` marks bins by position. */
export function variableOf(rules, points, { flags = {}, ...more } = {}) {
  const labels = more.grid ? points.map((_, b) => `cell ${b}`) : slotLabels(rules[0]);
  return {
    name: rules.map((rule) => rule.column).join(" × "),
    meanPoints: points.reduce((sum, each) => sum + each) / points.length,
    rules,
    bins: points.map((each, b) => ({ label: labels[b], count: 100, bad: 10, woe: 0, points: each, flag: flags[b] })),
    ...more,
  };
}

export function cardOf(variables, more = {}) {
  const scale = { baseScore: 600, baseOdds: 50, pdo: 20, decimals: 0 };
  return sealCard({ kind: "card", style: "imported", scale, variables, settings: {}, ...more });
}

/** A small card with everything in it: a code, flags, a crossed variable, tied reasons and a policy. */
export const smallCard = (more = {}) =>
  cardOf(
    [
      variableOf([numberRule("age", [25, 40.5], [-9])], [180, 200, 220, 190, 210], {
        reason: "Age of the applicant",
        flags: { 4: "unseen" },
      }),
      variableOf([categoryRule("home", [["rent"], ["own", "family"]])], [180, 220, 190, 210], {
        flags: { 2: "other" },
      }),
      variableOf([numberRule("debt", [0.1]), categoryRule("job", [["staff"]])], [210, 170, 190], {
        grid: [
          [0, 2, 2],
          [2, 1, 1],
          [2, 1, 2],
        ],
      }),
    ],
    {
      policy: {
        cutoff: 580,
        grades: [{ name: "A", from: 620 }, { name: "B", from: 570 }, { name: "C" }],
        refer: [
          { reason: "Under age", when: [{ column: "age", in: [16, 17] }] },
          {
            reason: "No file",
            when: [
              { column: "age", in: [-9] },
              { column: "bureau", in: ["none"], missing: true },
            ],
          },
        ],
      },
      ...more,
    },
  );
