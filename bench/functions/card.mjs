import { countColumn } from "../../packages/binning/dist/index.js";
import * as cards from "../../packages/card/dist/index.js";
import { createPool } from "../../packages/card/dist/node.js";

/** An entry for a function of a source. Each call gets a new one, since a source remembers its rows' bins. */
const onSource =
  (call) =>
  ({ sample }) =>
  () =>
    call(cards.memorySource(sample));

const onCard = (call) => async (input) => {
  const card = await input.card();
  return onSource((source) => call(card, source))(input);
};

export const overRows = {
  "memorySource, described": onSource((source) => source.describe()),
  profileTable:
    ({ table }) =>
    () =>
      cards.profileTable(table),
  binTable: onSource(cards.binTable),
  fitCard: onSource(cards.fitCard),
  "fitCard, refined": onSource((source) => cards.fitCard(source, { refine: true })),
  "fitCard, refined and crossed": onSource((source) => cards.fitCard(source, { refine: true, interactions: 8 })),
  countScores: onCard((card, source) => cards.countScores(source, card)),
  calibrateCard: onCard(cards.calibrateCard),
  monitorCard: onCard(cards.monitorCard),
  refitCard: onCard(cards.refitCard),
};

export const perCall = {
  binColumn: ({ number, sample }) => {
    const counts = countColumn(number, sample);
    return () => cards.binColumn(number.name, counts, {});
  },
  riskCounts: async ({ fitted }) => {
    const { scores } = await fitted();
    return () => cards.riskCounts(scores);
  },
  cellCount: async ({ card }) => {
    const [{ rules }] = (await card()).variables;
    return () => cards.cellCount(rules);
  },
  choicesFor: () => () => cards.choicesFor({ variables: { income: { maxBins: 3 } } }, "income"),
  createPool: () => () => createPool(2).close(),
};
