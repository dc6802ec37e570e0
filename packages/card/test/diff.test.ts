import { expect, test } from "vitest";
import { smallCard } from "../../../test/support/cards";
import { sealCard } from "../../runtime/src";
import { compileFormulas } from "../../sample/src";
import { tableFrom } from "../../table/src";
import { diffCards, swapSets } from "../../validation/src";
import { card, loans, sampleOf } from "./validation/portfolio";

const changed = (model, change) => sealCard({ ...model, variables: change(structuredClone(model.variables)) });

test("a diff names each kind of change", () => {
  const before = smallCard();
  const after = changed({ ...before, policy: { ...before.policy, cutoff: 590 } }, ([age, home]) => {
    age.bins[1].points += 3;
    home.rules[0].groups = [["rent", "family"], ["own"]];
    return [age, home, card.variables[0]];
  });
  const { variables, settings, sameScores } = diffCards(before, after);
  expect(variables.map(({ name, change }) => `${name} ${change}`)).toEqual([
    "age repointed",
    "home rebinned",
    "debt added",
    "debt × job removed",
  ]);
  expect(variables[0].bins).toEqual([{ label: "[25, 40.5)", before: 200, after: 203 }]);
  expect(settings).toEqual([{ name: "cutoff", before: 580, after: 590 }]);
  expect([sameScores, diffCards(before, before).sameScores]).toEqual([false, true]);
});

test("cards with the same bins do not give the same scores if a variable's formula differs", () => {
  const columns = ["owed", "income"].map((name) => ({ name, type: "number" }));
  const [first, respelled, other] = [
    { debt: "owed / income" },
    { debt: "owed/income", unused: "2 * owed" },
    { debt: "income / owed" },
  ].map((derive) => smallCard({ derived: compileFormulas(derive, columns) }));
  expect([respelled, other].map((after) => diffCards(first, after).sameScores)).toEqual([true, false]);
});

test("swap sets count who changes sides, and a referred row is not approved", () => {
  const arrays = loans(2000, 1);
  const flat = changed(card, ([debt, home]) => [
    debt,
    { ...home, bins: home.bins.map((bin) => ({ ...bin, points: 270 })) },
  ]);
  const after = sealCard({
    ...flat,
    policy: { cutoff: 530, refer: [{ reason: "None", when: [{ column: "debt", in: [0] }] }] },
  });
  const out = [...arrays.debt.keys()].filter(
    (row) =>
      arrays.debt[row] === 0 || (arrays.home[row] === "own" && arrays.debt[row] >= 0.5 && arrays.debt[row] < 0.75),
  );
  const swaps = swapSets(card, after, sampleOf(arrays));
  expect(swaps.swapOut).toMatchObject({ count: out.length, bad: out.filter((row) => arrays.bad[row]).length });
  expect(swaps.swapIn.count).toBe(0);
  expect(swaps.gini.after).toBeLessThan(swaps.gini.before);
});

test("a card on another scale gets the cut-off that approves as many", () => {
  const doubled = changed({ ...card, policy: undefined }, (variables) =>
    variables.map((variable) => ({
      ...variable,
      bins: variable.bins.map((bin) => ({ ...bin, points: 2 * bin.points })),
    })),
  );
  const swaps = swapSets(card, doubled, tableFrom(loans(500, 2)));
  expect(swaps).toMatchObject({ cutoffs: [530, 1070], swapIn: { count: 0 }, swapOut: { count: 0 }, gini: undefined });
});
