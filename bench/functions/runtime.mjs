import * as runtime from "../../packages/runtime/dist/index.js";

/** An entry for a function of the fitted card, or of the arguments that `pick` takes from it. */
const onCard =
  (call, pick = (card) => [card]) =>
  async ({ card }) => {
    const args = pick(await card());
    return () => call(...args);
  };
const saved = (card) => [runtime.saveModel(card)];
const variable = (card) => [card.variables[0]];

/** The card twice over, with the missing values of its first variable as a segment. */
function segmented(card) {
  const [first] = card.variables;
  const segments = [{ name: "missing", when: [{ column: first.name, missing: true }] }, { name: "others" }];
  const variables = segments.flatMap(({ name }) => card.variables.map((each) => ({ ...each, segment: name })));
  return [{ ...card, segments, segmentColumns: [first], variables }];
}

const scoring =
  (options) =>
  async ({ card, records }) => {
    const [model, rows] = [await card(), records()];
    return () => rows.map(runtime.createScorer(model, options).score);
  };

/** A rule with a cut, or a group, for every tenth row. */
const longRule = ({ number }) => {
  const cuts = [...new Set(number.values.filter((_, row) => row % 10 === 0).sort())];
  return { type: "number", column: "x", cuts, special: [], missing: cuts.length + 1 };
};
const manyGroups = ({ sample }) => {
  const groups = Array.from({ length: sample.rows / 10 }, (_, i) => [`group ${i}`]);
  return { type: "category", column: "x", groups, other: 0, missing: 0 };
};
const onRule = (call, ruleOf) => (input) => {
  const rule = ruleOf(input);
  return () => call(rule);
};
const lookingUp = (make, ruleOf, valuesOf) => (input) => {
  const [rule, values] = [ruleOf(input), valuesOf(input)];
  return () => values.map(make(rule));
};
const square = {
  name: "square",
  formula: "x * x",
  steps: [
    { type: "number", column: "x", special: [] },
    { type: "operation", operation: "*", of: [0, 0] },
  ],
};
const numbers = ({ number }) => number.values;

export const overRows = {
  createScorer: scoring(),
  "createScorer, reasons and explanation": scoring({ reasons: 3, explain: true }),
  rowScorer: async ({ card, records }) => {
    const [inputs, rows] = [runtime.cardInputs(await card()), records()];
    return () => rows.forEach(runtime.rowScorer({}, inputs, () => {}, {}).score);
  },
  formulaEvaluator: ({ number: { values } }) => {
    const { inputs, run } = runtime.formulaEvaluator(square, values.length);
    inputs[0].values.set(values);
    return () => run(values.length);
  },
  columnDeriver: (input) => () =>
    runtime.columnDeriver([{ name: "square", type: "number" }], [square])([numbers(input)]),
  commonestSpellings: (input) => {
    const levels = manyGroups(input).groups.flat();
    return () => runtime.commonestSpellings(levels, new Float64Array(levels.length).fill(1));
  },
  batchCheck: async ({ card, records }) => {
    const [model, rows] = [await card(), records()];
    const inputs = runtime.cardInputs(model);
    const columns = inputs.map(({ name }) => rows.map((row) => row[name]));
    return () => runtime.batchCheck(model, inputs).count(columns);
  },
  checkLabels:
    ({ sample }) =>
    () =>
      runtime.checkLabels(sample, sample.rows),
  numberLookup: lookingUp(runtime.numberLookup, longRule, numbers),
  slotLookup: lookingUp(runtime.slotLookup, longRule, numbers),
  categoryLookup: lookingUp(runtime.categoryLookup, manyGroups, ({ categories }) => categories()),
  binLookup: lookingUp(
    (rule) => runtime.binLookup({ rules: [rule] }, [0]),
    longRule,
    ({ number }) => Array.from(number.values, (value) => [value]),
  ),
  columnBinLookup: (input) => () =>
    runtime.columnBinLookup({ rules: [longRule(input)] }, [0])([numbers(input)], new Int32Array(input.sample.rows)),
  slotLabels: onRule(runtime.slotLabels, longRule),
  ruleBranches: onRule(runtime.ruleBranches, manyGroups),
  categoryKeys: onRule(runtime.categoryKeys, manyGroups),
};

const condition = { column: "age", below: 18, in: [99] };
const envelope = runtime.shape.object("A model.", runtime.envelopeFields(["empty"]));
const sealed = runtime.seal(envelope, { kind: "empty" });
const scale = runtime.readOptions(runtime.scaleFields);
const line = runtime.oddsLine({ scale });
const given =
  (call, ...args) =>
  () =>
  () =>
    call(...args);

export const perCall = {
  letterCode: () => () => runtime.letterCode(".A"),
  isLetterCode: () => () => runtime.isLetterCode(-9),
  codeText: () => () => runtime.codeText(-9),
  readCode: () => () => runtime.readCode(".A"),
  loadCard: onCard(runtime.loadCard, saved),
  readEnvelope: onCard(runtime.readEnvelope, saved),
  saveModel: onCard(runtime.saveModel),
  sealCard: onCard(runtime.sealCard),
  cardInputs: onCard(runtime.cardInputs),
  segmentCards: onCard(runtime.segmentCards, segmented),
  possibleSegments: onCard(runtime.possibleSegments, segmented),
  segmentDoubts: onCard(runtime.segmentDoubts, segmented),
  segmentCellLookup: onCard(runtime.segmentCellLookup, (card) => [...segmented(card), () => 0]),
  segmentText: given(runtime.segmentText, { when: [condition] }),
  segmentFlagText: onCard(runtime.segmentFlagText, ({ variables: [first] }) => [first, first.bins.at(-1)]),
  variableTitle: onCard(runtime.variableTitle, variable),
  safetySign: given(runtime.safetySign, scale),
  reaches: given(runtime.reaches, scale, 610, 600),
  riskiestPoints: given(runtime.riskiestPoints, scale, [30, 20, 40]),
  oddsLine: onCard(runtime.oddsLine),
  hashText: onCard(runtime.hashText, saved),
  binCount: onCard(runtime.binCount, variable),
  reasonRanks: onCard(runtime.reasonRanks, ({ variables }) => [variables]),
  hasReasonCodes: onCard(runtime.hasReasonCodes, ({ variables }) => [variables]),
  reasonCode: onCard(runtime.reasonCode, variable),
  missingReasonText: onCard(runtime.missingReasonText, ({ variables }) => [variables[0], 0]),
  ruleInputs: onCard(runtime.ruleInputs, ({ variables }) => [variables[0].rules]),
  rawInputs: given(runtime.rawInputs, [{ name: "square", type: "number" }], [square]),
  formulasFor: given(runtime.formulasFor, ["square"], [square]),
  columnSteps: given(runtime.columnSteps, square),
  categoryIndicator: given(runtime.categoryIndicator, { column: "home", in: ["rent"] }),
  categoryKey: given(runtime.categoryKey, "Rent"),
  foldLetter: given(runtime.foldLetter, "R"),
  booleanSpellings: given(runtime.booleanSpellings, ["y", "n"]),
  defaultMissingReason: onCard(runtime.defaultMissingReason, variable),
  supportOf: onCard(runtime.supportOf, ({ variables }) => variables[0].rules),
  withGuards: onCard(runtime.withGuards, ({ variables }) => [runtime.withoutGuards(variables[0]), [{ low: 0 }]]),
  withGuardedFormulas: onCard(runtime.withGuardedFormulas, (card) => [card]),
  withoutGuards: onCard(runtime.withoutGuards, variable),
  fullLabel: onCard(runtime.fullLabel, ({ variables }) => [variables[0], 0]),
  reasonText: onCard(runtime.reasonText, variable),
  slotCount: onCard(runtime.slotCount, ({ variables }) => variables[0].rules),
  flagText: onCard(runtime.flagText, ({ variables: [first] }) => [first, first.bins.at(-1)]),
  cardSchema: given(runtime.cardSchema),
  envelopeFields: given(runtime.envelopeFields, ["card"]),
  seal: given(runtime.seal, envelope, { kind: "empty" }),
  unseal: given(runtime.unseal, envelope, sealed, () => {}),
  conform: given(runtime.conform, runtime.conditionShape, condition),
  readOptions: given(runtime.readOptions, runtime.scaleFields, { pdo: 40 }),
  pickOptions: given(runtime.pickOptions, runtime.scaleFields, { pdo: 40, target: "bad" }),
  conditionTest: given(runtime.conditionTest, condition, "number"),
  conditionText: given(runtime.conditionText, condition),
  conditionsText: given(runtime.conditionsText, [condition, condition]),
  testedColumns: given(runtime.testedColumns, [{ when: [condition] }]),
  conditionFault: given(runtime.conditionFault, condition, "number"),
  conditionValues: given(runtime.conditionValues, condition, "number"),
  policyRules: given(runtime.policyRules, { refer: [{ reason: "No file", when: [{ column: "x", missing: true }] }] }),
  appliedRules: given(runtime.appliedRules, { policy: { refer: [{ reason: "No file", when: [condition] }] } }),
  hasOdds: given(runtime.hasOdds, { oddsUnknown: true }),
  policyResults: given(runtime.policyResults, { cutoff: 600 }),
  logistic: given(runtime.logistic, -3),
  holdsInSlot: given(runtime.holdsInSlot, { below: 1 }, { type: "number", cuts: [1], special: [], missing: 2 }, 0),
  scoreAt: given(runtime.scoreAt, line, 0.05, { decimals: 0 }),
  numberRule: given(runtime.numberRule, "age", [25, 40], [-9]),
  categoryRule: given(runtime.categoryRule, "home", [["own"], ["rent"]]),
  probabilityAt: given(runtime.probabilityAt, line, 612),
  roundPoints: given(runtime.roundPoints, 612.4, scale),
  plainNumber: given(runtime.plainNumber, "1234.56", "."),
  parseNumber: given(runtime.parseNumber, "$1,234.56", "."),
  readNumber: given(runtime.readNumber, "1234.56"),
  readBoolean: given(runtime.readBoolean, "Yes"),
  readCategory: given(runtime.readCategory, " rent "),
  readCell: given(runtime.readCell, "1234.56", "number"),
  meanOver: onCard(runtime.meanOver, ({ variables }) => [variables[0].bins, (bin) => bin.points]),
  isModelText: onCard(runtime.isModelText, saved),
  optionName: given(runtime.optionName, "maxBins"),
  spellOptions: given(runtime.spellOptions, "Raise `maxBins`.", (key) => key),
  tidy: given(runtime.tidy, 0.1 + 0.2),
  fixed: given(runtime.fixed, 0.12345),
  percent: given(runtime.percent, 0.12345),
  signed: given(runtime.signed, 0.12345),
  quote: given(runtime.quote, "rent"),
  quoteList: given(runtime.quoteList, ["rent", "own", "other"], 2),
  counted: given(runtime.counted, 2, "row"),
  clipped: given(runtime.clipped, "a long list of categories", 20),
  hexOf: given(runtime.hexOf, [1, 2]),
  mix32: given(runtime.mix32, 1),
};
