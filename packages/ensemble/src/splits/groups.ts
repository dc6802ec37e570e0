import type { Dataset } from "../data/dataset";
import { maskOf } from "../data/positions";
import { type Split, splitOf } from "./folds";

/**
 * The splits that `split` makes of a dataset's units: its groups, and its other rows. A group has the highest class of
 * its rows, so it is bad if any of them is.
 */
export function splitsOfGroups({ labels, groups }: Dataset, split: (labels: ArrayLike<number>) => Split[]): Split[] {
  if (!groups) return split(labels);
  const [units, classes] = [new Map<number, number>(), [] as number[]];
  const unitOf = groups.map((group, row) => {
    const unit = (group < 0 ? undefined : units.get(group)) ?? classes.length;
    if (group >= 0) units.set(group, unit);
    classes[unit] = Math.max(classes[unit] ?? 0, labels[row]);
    return unit;
  });
  return split(classes).map(({ test }) => {
    const isTested = maskOf(test, classes.length);
    return splitOf(
      Uint8Array.from(unitOf, (unit) => isTested[unit]),
      1,
    );
  });
}

/** A split in time, without the test rows whose group it has learnt from. */
export function withoutKnownGroups({ groups }: Dataset, { train, test }: Split): Split {
  if (!groups) return { train, test };
  const known = new Set(train.map((row) => groups[row]));
  return { train, test: test.filter((row) => groups[row] < 0 || !known.has(groups[row])) };
}
