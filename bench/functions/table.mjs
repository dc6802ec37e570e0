import * as table from "../../packages/table/dist/index.js";

/** An entry that calls a function with the arguments that `pick` makes of the input. */
const on = (call, pick) => (input) => {
  const args = pick(input);
  return () => call(...args);
};
const roles = { target: "bad" };
const evenRows = ({ sample }) => table.rowsWhere(sample.rows, (row) => row % 2 === 0);
const ids = ({ sample }) => Array.from(sample.bad, (_, row) => `L${row}`);
const withRoles = (input) => [input.table, roles];
const everyColumn = (call) =>
  on(
    (columns) => columns.map(call),
    ({ sample }) => [sample.columns],
  );

export const overRows = {
  tableFrom: on(table.tableFrom, ({ number, categories }) => [{ x: [...number.values], y: categories() }]),
  columnFrom: on(table.columnFrom, ({ categories }) => ["x", categories()]),
  readColumn: on(table.readColumn, ({ number }) => ["x", Array.from(number.values, String)]),
  readNumbers: on(table.readNumbers, ({ number }) => ["x", [...number.values]]),
  readColumnAs: on(table.readColumnAs, ({ category, categories }) => [category, categories()]),
  readPredictors: on(table.readPredictors, ({ number }) => [Array.from(number.values, (x) => ({ x }))]),
  readWeights: on(table.readWeights, ({ sample }) => [{ weights: sample.bad }, sample.rows]),
  readOutcome: on(table.readOutcome, ({ sample }) => [Array.from(sample.bad, Boolean), {}, sample.rows]),
  readSample: on(table.readSample, ({ numbers, sample }) => [numbers, sample.bad, {}]),
  codeCategories: on(table.codeCategories, (input) => [ids(input), new Int32Array(input.sample.rows)]),
  levelCoder: on(
    (texts) => texts.map(table.levelCoder().code),
    (input) => [ids(input)],
  ),
  withOneSpelling: on(table.withOneSpelling, ({ category }) => [category]),
  // These two remember a column, so each call gets a new one.
  levelCounts: on(
    (column) => table.levelCounts({ ...column }),
    ({ category }) => [category],
  ),
  unusableReason: everyColumn((column) => table.unusableReason({ ...column })),
  labelRows: on(table.labelRows, withRoles),
  labelShares: on(table.labelShares, withRoles),
  strayText: on(table.strayText, (input) => [ids(input)]),
  refuseStrayText: on(table.refuseStrayText, ({ category }) => [category]),
  unlabelledRows: on(table.unlabelledRows, withRoles),
  assignRoles: on(table.assignRoles, withRoles),
  assignOtherRoles: on(table.assignOtherRoles, (input) => [input.table, { exclude: Object.keys(input.numbers) }]),
  classesOf: on(table.classesOf, (input) => [table.columnOf(input.table, "bad")]),
  classSizes: on(table.classSizes, ({ sample }) => [sample.bad, 2]),
  guessTarget: on(table.guessTarget, (input) => [input.table]),
  dropOutcomes: on(table.dropOutcomes, (input) => [input.table, { ...roles, dropOutcomes: ["1"] }]),
  weightsFrom: on(table.weightsFrom, ({ number }) => [{ ...number, values: number.values.map(Math.abs) }, "sampling"]),
  rowsWhere: on(evenRows, (input) => [input]),
  gather: on(table.gather, (input) => [input.number.values, evenRows(input), new Float64Array(input.sample.rows)]),
  recode: on(table.recode, ({ category }) => [category.codes, Int32Array.from(category.levels.keys())]),
  takeColumn: on(table.takeColumn, (input) => [input.number, evenRows(input)]),
  takeRows: on(table.takeRows, (input) => [input.table, evenRows(input)]),
  takeSample: on(table.takeSample, (input) => [input.sample, evenRows(input)]),
  withoutZeroWeights: on(table.withoutZeroWeights, ({ sample }) => [
    { ...sample, weights: { kind: "frequency", values: Float64Array.from(sample.bad) } },
  ]),
  summarize: everyColumn((column) => table.summarize(column).distinct),
  usableInputs: on(table.usableInputs, ({ sample }) => [sample.columns]),
};

const homes = () => table.columnFrom("home", ["own", "rent"]);

export const perCall = {
  wordsOf: on(table.wordsOf, () => ["customerID2"]),
  anyOf: on(table.anyOf, () => ["sex gender"]),
  wholeWords: on(table.wholeWords, () => ["sex gender"]),
  fullYear: on(table.fullYear, () => ["24"]),
  monthNamed: on(table.monthNamed, () => ["sep"]),
  isNamedId: on(table.isNamedId, () => ["loan_id"]),
  markersFor: on(table.markersFor, () => [0]),
  missingMarkers: on(table.missingMarkers, () => [homes()]),
  withMissing: on(table.withMissing, () => [homes(), ["NA"]]),
  readingOf: on(table.readingOf, () => [homes()]),
  columnOf: on(table.columnOf, (input) => [input.table, "bad"]),
  unknownColumn: on(table.unknownColumn, ({ numbers }) => ["Bad", Object.keys(numbers), { option: "target" }]),
  wrongColumnType: on(table.wrongColumnType, () => ["income", "number"]),
  hasManyValues: on(table.hasManyValues, () => [60, 1000]),
  commonestLevels: on(table.commonestLevels, ({ category }) => [category.levels, (level) => level]),
  outcomeTest: on(table.outcomeTest, () => [homes(), "rent"]),
  valueAt: on(table.valueAt, ({ number }) => [number, 1]),
  unusableFrom: on(table.unusableFrom, ({ number }) => [table.summarize(number)]),
  placeOf: on(table.placeOf, (input) => [input.table.origin, 2]),
  rowPlace: on(table.rowPlace, (input) => [input.table.origin, 1]),
  outcomeKey: on(table.outcomeKey, () => ["Bad"]),
  evidentBad: on(table.evidentBad, () => [["bad", "good"]]),
  sortOutcomes: on(table.sortOutcomes, () => ["status", ["paid", "late", "lost"], { bad: "late,lost" }]),
  badOutcome: on(table.badOutcome, () => ["status", ["bad", "good"]]),
};
