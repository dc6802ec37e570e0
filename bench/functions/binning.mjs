import * as binning from "../../packages/binning/dist/index.js";
import { plainTally, sumsOf } from "../../packages/woe/dist/index.js";

const byMethod = (method) => [
  `fitBins, ${method}`,
  ({ number, sample }) =>
    () =>
      binning.fitBins(number.values, sample, { method }),
];

/** An entry for a function of a numeric column's counts and of its bins. */
const onCounts =
  (call) =>
  ({ number, sample }) => {
    const counts = binning.countColumn(number, sample);
    const bins = binning.binCounts(number.name, counts);
    return () => call(counts, bins);
  };

export const overRows = {
  ...Object.fromEntries(["optimal", "chimerge", "tree", "quantile", "width"].map(byMethod)),
  "fitBins, categories": ({ categories, sample }) => {
    const values = categories();
    return () => binning.fitBins(values, sample);
  },
  applyBins: ({ number, sample }) => {
    const bins = binning.fitBins(number.values, sample);
    return () => binning.applyBins(bins, number.values);
  },
  chiMergeCuts:
    ({ number, sample }) =>
    () =>
      binning.chiMergeCuts(number.values, sample.bad),
  countColumn:
    ({ number, sample }) =>
    () =>
      binning.countColumn(number, sample),
  crossValidatedIv: onCounts((counts) => binning.crossValidatedIv("x", counts)),
};

const ATOMS = 100;
const rising = Array.from({ length: ATOMS }, (_, atom) => atom / ATOMS);
const tally = plainTally(
  Float64Array.from(rising, () => 100),
  Float64Array.from(rising, (share) => Math.round(10 + 20 * share)),
);
const curve = { tally, total: sumsOf(tally), values: rising, weights: [...tally.bad], shape: "ascending" };
const level = Float64Array.from({ length: binning.runIndex(0, ATOMS + 1) }, (_, run) => Math.sin(run));

export const perCall = {
  binCounts: onCounts((counts) => binning.binCounts("x", counts)),
  evidentCodes: onCounts((counts) => binning.evidentCodes(counts)),
  fineRule: onCounts((counts, bins) => binning.fineRule(bins, counts)),
  tallySlots: onCounts((counts, { rule }) => binning.tallySlots(rule, counts)),
  planZooms: onCounts(binning.planZooms),
  spliceZooms: onCounts((counts) => binning.spliceZooms(counts, [], counts)),
  orderedSlots: onCounts((_, { rule }) => binning.orderedSlots(rule)),
  withCuts: onCounts((_, { rule }) => binning.withCuts(rule, [1, 2])),
  bestPartition: () => () => binning.bestPartition({ atoms: ATOMS, gain: level, level }, "ascending", 10),
  closestEdges: () => () => binning.closestEdges(curve, {}),
  categoryRule: () => () => binning.categoryRule("home", [["own"], ["rent"]]),
  countPlan: () => () => binning.countPlan({}, 1000),
  runIndex: () => () => binning.runIndex(3, 8),
  shortestBetween: () => () => binning.shortestBetween(0.2871, 0.2934),
};
