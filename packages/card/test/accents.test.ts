import { expect, test } from "vitest";
import { verifyExport } from "../../export/src/node";
import { createRandom } from "../../numerics/src";
import { createScorer, hashText, hexOf, loadCard, saveModel } from "../../runtime/src";
import { fitCard, refitCard } from "../src";

const TOWNS = ["Genève", "São Paulo", "Oslo"];
const { uniform, below } = createRandom(1);
const rows = Array.from({ length: 1500 }, (_, row) => {
  const town = below(3);
  return { town: TOWNS[town].normalize(row % 3 ? "NFC" : "NFD"), bad: Number(uniform() < 0.1 + town / 4) };
});
const refer = [{ reason: "Abroad", when: [{ column: "town", in: ["São Paulo"] }] }];
const inBothForms = (card, town) =>
  ["NFC", "NFD"].map((form) => createScorer(card).score({ town: town.normalize(form) }));

test("composed and decomposed accents are one category, in a rule and an export too", async () => {
  const card = loadCard(saveModel((await fitCard(rows, { target: "bad", refer })).card));
  expect(card.variables[0].rules[0].groups.flat().sort()).toEqual(TOWNS.toSorted());
  const [composed, decomposed] = inBothForms(card, "GENÈVE");
  expect([decomposed, decomposed.flags]).toEqual([composed, []]);
  expect(inBothForms(card, "São Paulo").map(({ referral }) => referral)).toEqual(["Abroad", "Abroad"]);
  const cases = TOWNS.map((town) => ({ purpose: town, cells: [town.toUpperCase().normalize("NFD")] }));
  for (const options of [{ format: "js" }, { format: "sql", dialect: "sqlite" }])
    expect((await verifyExport(card, options, { cases })).differences).toEqual([]);
});

test("an earlier model keeps its ID and its scores until it is refitted", async () => {
  const {
    bothForms: _,
    id: __,
    ...earlier
  } = JSON.parse(saveModel((await fitCard(rows, { target: "bad", refer })).card));
  const sorted = (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  const id = hexOf(hashText(JSON.stringify(earlier, sorted)));
  const card = loadCard(saveModel(loadCard({ ...earlier, id })));
  expect(card.id).toBe(id);
  expect(inBothForms(card, "Genève").map(({ flags }) => flags)).toEqual([[], ["town: other"]]);
  expect(inBothForms(card, "São Paulo").map(({ referral }) => referral)).toEqual(["Abroad", undefined]);
  expect(inBothForms((await refitCard(card, rows)).card, "Genève").map(({ flags }) => flags)).toEqual([[], []]);
});
