import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { cardOf, numberRule, smallCard, variableOf } from "../../../test/support/cards";
import { fittedCard, STYLES } from "../../../test/support/portfolio";
import published from "../model.schema.json";
import { cardSchema, loadCard, saveModel } from "../src";

function edited(change) {
  const model = JSON.parse(saveModel(smallCard()));
  change(model);
  return model;
}

describe("a saved card", () => {
  test("loads as it was, with every digit of its cuts", () => {
    const card = cardOf([variableOf([numberRule("x", [0.1 + 0.2, 1e21])], [1, 2, 3, 4])]);
    expect(loadCard(saveModel(card))).toEqual(card);
  });

  test("keeps its ID when a store reorders its keys", () => {
    const reversed = Object.fromEntries(Object.entries(smallCard()).reverse());
    expect(loadCard(reversed).id).toBe(smallCard().id);
  });

  test.each([
    ["changed points", (model) => model.variables[0].bins[0].points++, "id does not match the contents"],
    ["cuts out of order", (model) => model.variables[0].rules[0].cuts.reverse(), "cuts must ascend"],
    ["a lost bin", (model) => model.variables[1].bins.pop(), "variables[1].bins must list 4 bins"],
    ["a newer version", (model) => model.version++, "needs a newer release"],
    ["another kind", (model) => Object.assign(model, { kind: "forest" }), "This needs a card"],
  ])("is refused with %s", (_, change, message) => {
    expect(() => loadCard(edited(change))).toThrow(message);
  });

  test("is refused when cut short", () => {
    expect(() => loadCard(saveModel(smallCard()).slice(0, 500))).toThrow("not valid JSON");
  });
});

describe("model.schema.json", () => {
  const accepts = new Ajv({ strict: true }).compile(published);

  test("is current (if not, run `npm run schema` in this package)", () => {
    expect(published).toEqual(JSON.parse(JSON.stringify(cardSchema())));
  });

  test.each(Object.keys(STYLES))("lets another validator accept a fitted %s card", async (style) => {
    accepts(JSON.parse(saveModel(await fittedCard(style))));
    expect(accepts.errors).toBeNull();
  });

  test("lets another validator accept a card and refuse a damaged one", () => {
    expect(accepts(edited(() => {}))).toBe(true);
    expect(accepts(edited((model) => delete model.variables[0].rules[0].missing))).toBe(false);
    expect(accepts(edited((model) => Object.assign(model, { extra: 1 })))).toBe(false);
  });
});
