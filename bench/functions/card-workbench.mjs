import { memorySource } from "../../packages/card/dist/index.js";
import { planOnTable } from "../../packages/card/dist/validation.js";
import * as workbench from "../../packages/card/dist/workbench/index.js";
import { createScorer } from "../../packages/runtime/dist/index.js";

/** A column as the editor has it. A numeric one has at least one cut, and a text one is a single group. */
async function open({ sample, ...input }, kind) {
  const column = input[kind];
  const { name } = column;
  const choices = kind === "number" ? { method: "quantile" } : { groups: [column.levels] };
  const plan = workbench.planFor({}, name, choices);
  const [counts] = await memorySource({ ...sample, columns: [column] }).counts([{ column: name, plan }]);
  return { name, counts, choices, rule: workbench.previewBins(name, counts, {}, choices).rule };
}

const editing = (kind, call) => async (input) => {
  const column = await open(input, kind);
  const ruler = kind === "number" ? workbench.rulerOf(column.counts, column.rule) : undefined;
  return () => call(column, ruler);
};

/** A source remembers the slots of a rule that it has seen, so each call is given copies of the rules. */
async function effectInputs({ table, card }) {
  const fitted = await card();
  const [automatic] = fitted.variables.find(({ rules }) => rules[0].type === "number").rules;
  const edited = { ...automatic, cuts: automatic.cuts.map((cut) => cut - 0.1) };
  return { folds: await planOnTable(table, { target: "bad" }).folds(5), given: [fitted, automatic], edited };
}

const preview = ({ name, counts }) => workbench.previewBins(name, counts, {}, {});
const split = (column) => workbench.splitBin(column, column.counts, 0);

// But for `editEffects`, these work on counts, which grow with the distinct values and the categories.
export const overRows = {
  "editEffects, first edit": async (input) => {
    const { folds, given, edited } = await effectInputs(input);
    return async () => (await workbench.editEffects(folds, ...structuredClone(given)))({ ...edited });
  },
  "editEffects, later edit": async (input) => {
    const { folds, given, edited } = await effectInputs(input);
    const effectOf = await workbench.editEffects(folds, ...given);
    return () => effectOf({ ...edited });
  },
  ratesOverTime: async (input) => {
    const [{ sample }, { rule }] = [input, await open(input, "number")];
    const month = { name: "(month)", type: "number", values: new Float64Array(sample.rows).map((_, row) => row % 12) };
    return () => workbench.ratesOverTime(memorySource({ ...sample, columns: [input.number, month] }), rule, month.name);
  },
  previewFormula: ({ sample, number }) => {
    const options = { derive: { twice: "2 * x" } };
    return () => workbench.previewFormula({ rows: sample.rows, columns: [{ ...number, name: "x" }] }, "twice", options);
  },
  "previewBins, number": editing("number", preview),
  "previewBins, text": editing("category", preview),
  "splitBin, number": editing("number", split),
  "splitBin, text": editing("category", split),
  rulerOf: editing("number", ({ counts, rule }) => workbench.rulerOf(counts, rule)),
  categoriesOf: editing("category", ({ counts, rule }) => workbench.categoriesOf(counts, rule.groups.flat(), {})),
  moveCategory: editing("category", (column) => workbench.moveCategory(column, column.rule.groups[0][0], "new")),
};

export const perCall = {
  automaticBins: () => () => workbench.automaticBins({ cuts: [1, 2], reason: "Low income" }),
  onScaleOf: async ({ card }) => {
    const before = await card();
    const after = { ...before, scale: { ...before.scale, baseScore: 700 } };
    return () => workbench.onScaleOf({ cutoff: 540 }, before, after);
  },
  pointsLost: async ({ card, records }) => {
    const fitted = await card();
    const scored = createScorer(fitted, { explain: true }).score(records()[0]);
    return () => workbench.pointsLost(fitted, scored);
  },
  planFor: editing("number", ({ name }) => workbench.planFor({}, name, { cuts: [1, 2] })),
  placeOf: editing("number", ({ rule }, ruler) => workbench.placeOf(ruler, rule.cuts.at(-1))),
  stopsFor: editing("number", ({ rule }, ruler) => workbench.stopsFor(ruler, rule.cuts, 0)),
  moveCut: editing("number", (column) => workbench.moveCut(column, 0, column.rule.cuts[0] - 1)),
  addCut: editing("number", (column) => workbench.addCut(column, column.rule.cuts[0] - 1)),
  mergeBins: editing("number", (column) => workbench.mergeBins(column, 0)),
  placeExtra: editing("number", (column) => workbench.placeExtra(column, "missing", 0)),
  extrasOf: editing("number", ({ rule }) => workbench.extrasOf(rule)),
  withLimits: () => () => workbench.withLimits({ cuts: [1, 2] }, { trend: "ascending" }),
};
