import * as metrics from "../../packages/metrics/dist/index.js";

/** A different risk for each row, which is the most work that a measure can have. */
const risksOf = ({ sample }) =>
  Float64Array.from(sample.bad, (bad, row) => (0.2 * bad + ((row * Math.SQRT2) % 1)) / 1.2);

const onRisks = (call) => (input) => {
  const risks = risksOf(input);
  return () => call(risks, input);
};

/** A measure is timed with the ranking of the rows, as its peer is. */
const onCounts = (call) => onRisks((risks, { sample }) => call(metrics.countRisks(risks, sample)));

export const overRows = {
  countRisks: onRisks((risks, { sample }) => metrics.countRisks(risks, sample)),
  aucDifference: onRisks((risks, { number, sample }) => metrics.aucDifference(risks, number.values, sample)),
  auc: onCounts(metrics.auc),
  aucInterval: onCounts(metrics.aucInterval),
  averagePrecision: onCounts(metrics.averagePrecision),
  ks: onCounts(metrics.ks),
  roc: onCounts(metrics.roc),
  rocColumns: onCounts(metrics.rocColumns),
  classify: onCounts((counts) => metrics.classify(counts, 0.5)),
  logLoss: onCounts(metrics.logLoss),
  brier: onCounts(metrics.brier),
};

const bands = [120, 340, 560, 780, 900, 870, 650, 430, 210, 90];
const [shifted, pValues] = [bands.toReversed(), bands.map((count) => count / 1000)];

export const perCall = {
  psi: () => () => metrics.psi(bands, shifted),
  concentration: () => () => metrics.concentration(bands),
  holm: () => () => metrics.holm(pValues),
  jeffreysTest: () => () => metrics.jeffreysTest(48, 1000, 0.04),
  giniOf: () => () => metrics.giniOf(0.8),
};
