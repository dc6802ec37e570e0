import { memorySource } from "../../packages/card/dist/index.js";
import * as validation from "../../packages/card/dist/validation.js";
import { columnFrom, tableFrom } from "../../packages/table/dist/index.js";

const roles = { target: "bad" };
const held = { ...roles, holdout: 0.3 };

/** The sample with three loans to a customer, in 24 periods. */
function withKeys({ sample }) {
  const keys = (name, key) => columnFrom(name, Float64Array.from(sample.bad.keys(), key));
  const added = [keys("(customer)", (row) => Math.floor(row / 3)), keys("(period)", (row) => 2001 + (row % 24))];
  return { ...sample, columns: [...sample.columns, ...added] };
}

/** An entry for a function of the fitted card, and of the sample with its keys. */
const onCard = (call) => async (input) => {
  const [card, sample] = [await input.card(), withKeys(input)];
  return () => call(card, sample, input);
};

const reversed = (card) => ({ ...card, variables: card.variables.slice(1).reverse() });

/** A points table of one variable, with a line for every tenth row. */
function longTable({ sample }, label) {
  const lines = Array.from({ length: Math.min(20_000, sample.rows / 10) }, (_, line) => line);
  return tableFrom({ variable: lines.map(() => "x"), bin: lines.map(label), points: lines.map((line) => line % 90) });
}

const importing = (label) => (input) => {
  const table = longTable(input, label);
  return () => validation.importCard(table);
};

const onTable = (call) => (input) => () => call(input.table);

export const overRows = {
  withPlan: onTable((table) => validation.withPlan(table, held, {}, async (plan) => plan)),
  planOnTable: onTable((table) => validation.planOnTable(table, held)),
  buildCard: onTable((table) => validation.buildCard(validation.planOnTable(table, held))),
  "buildPack, held back": onTable((table) => validation.buildPack(validation.planOnTable(table, held))),
  "buildPack, cross-validated": onTable((table) => validation.buildPack(validation.planOnTable(table, roles))),
  validateCard: onCard((card, sample) => validation.validateCard(card, memorySource(sample))),
  "validateCard, by period": onCard((card, sample) =>
    validation.validateCard(card, memorySource(sample), { by: "(period)" }),
  ),
  diffCards: onCard((card, _, { table }) => validation.diffCards(card, reversed(card), table)),
  "importCard, ranges": importing((line) => `[${line}, ${line + 1})`),
  "importCard, categories": importing((line) => `shop ${line}`),
  "importCard, codes": importing(String),
};

export const perCall = {
  outcomeInWords: () => () => validation.outcomeInWords({ target: "bad", bad: ["1"], badRows: 40, badRate: 0.04 }),
  withSegmentColumns: () => () =>
    validation.withSegmentColumns({
      exclude: ["accounts"],
      segments: [{ name: "thin", when: [{ column: "accounts", below: 3 }] }],
    }),
  planSettings: ({ table }) => {
    const plan = validation.planOnTable(table, held, {});
    return () => validation.planSettings(held, plan);
  },
  planOnSource: ({ sample }) => {
    const source = memorySource(sample);
    return () => validation.planOnSource(source, roles);
  },
};
