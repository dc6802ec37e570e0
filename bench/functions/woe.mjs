import * as woe from "../../packages/woe/dist/index.js";

/** A group for each row, as many as a column with no repeats has cells. */
const rowTally = ({ sample }) => woe.tallyRows([...sample.bad.keys()], sample.rows, sample);

/** An entry for a function of a long tally, which may take further arguments. */
const onTally =
  (call, more = () => []) =>
  (input) => {
    const args = [rowTally(input), ...more(input)];
    return () => call(...args);
  };
const tenGroups = ({ sample }) => [Int32Array.from(sample.bad, (_, row) => row % 10), 10];

export const overRows = {
  fitWoe: ({ categories, sample }) => {
    const values = categories();
    return () => woe.fitWoe(values, sample);
  },
  applyWoe: ({ categories, sample }) => {
    const encoding = woe.fitWoe(categories(), sample);
    return () => woe.applyWoe(encoding, categories());
  },
  tallyRows: (input) => {
    const groups = tenGroups(input);
    return () => woe.tallyRows(...groups, input.sample);
  },
  woeTable: onTally(woe.woeTable),
  weighTally: onTally(woe.weighTally),
  deviance: onTally(woe.deviance),
  groupTest: onTally(woe.groupTest),
  sumsOf: onTally(woe.sumsOf),
  regroup: onTally(woe.regroup, tenGroups),
  pickGroups: onTally(woe.pickGroups, tenGroups),
  mapTally: onTally((tally) => woe.mapTally(tally, (sums) => sums.slice())),
  joinTallies: onTally((tally) => woe.joinTallies([tally, tally])),
};

const tally = woe.plainTally(Float64Array.of(600, 300), Float64Array.of(20, 80));
const total = woe.sumsOf(tally);
const scale = woe.woeScale(total);

export const perCall = {
  plainTally: () => () => woe.plainTally(tally.good, tally.bad),
  tallyOf: () => () => woe.tallyOf([total, total]),
  sumsAt: () => () => woe.sumsAt(tally, 1),
  rowsAt: () => () => woe.rowsAt(tally, 1),
  worthOf: () => () => woe.worthOf(total),
  woeScale: () => () => woe.woeScale(total),
  woeOf: () => () => woe.woeOf(scale, 600, 20),
  ivOf: () => () => woe.ivOf(scale, 600, 20, -1.2),
};
