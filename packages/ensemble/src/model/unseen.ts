// A value that development never saw or came near counts as the riskiest that its column could have held.
import { flagText, type Rule, slotLookup, type Value } from "@scorecard/runtime";
import type { Model } from "./model";
import { type LeafFinder, sideOf } from "./tree";

/** A column whose value in a row is unlike any in development. */
export interface UnseenValue {
  /** Its place among the model's inputs. */
  readonly position: number;
  readonly flag: string;
  /** Values that span what the column could have held. */
  readonly usual: readonly Value[];
}

function usualValues(rule: Rule): Value[] {
  if (rule.type === "category") return [null, ...rule.groups.flat()];
  const { low = -Infinity, high = Infinity } = rule.range ?? {};
  return [null, low, ...rule.cuts, high, ...rule.special.map(({ value }) => value)];
}

/** Gives the function that finds a row's unseen values, from its value of each of `inputs`. */
export function unseenFinder(
  { columns = [] }: Model,
  inputs: readonly { readonly name: string }[],
): (valueAt: (position: number) => Value) => UnseenValue[] {
  const tests = columns.map((column) => {
    const [rule] = column.rules;
    const [position, usual] = [inputs.findIndex(({ name }) => name === rule.column), usualValues(rule)];
    const byBin = column.bins.map((bin) => bin.flag && { position, usual, flag: flagText(column, bin) as string });
    // Only the bins that are flagged matter here, so the cuts need no search.
    return { position, byBin, lookup: slotLookup(rule.type === "number" ? { ...rule, cuts: [] } : rule) };
  });
  return (valueAt) => {
    const found: UnseenValue[] = [];
    for (const { position, byBin, lookup } of tests) {
      const unseen = byBin[lookup(valueAt(position))];
      if (unseen) found.push(unseen);
    }
    return found;
  };
}

/** Walks one row down both sides of each split on a rule that is `unknown`, to the leaf that gives `bad` the most. */
export function riskiestLeafFinder(
  codes: Uint8Array,
  unknown: readonly boolean[],
  classes: number,
  bad: number,
): LeafFinder {
  const width = classes - 1;
  return ({ splits, sets, values }) => {
    const riskOf = (leaf: number): number =>
      bad > 0
        ? values[~leaf * width + bad - 1]
        : -values.subarray(~leaf * width, (~leaf + 1) * width).reduce((sum, value) => sum + value);
    let riskiest: number | undefined;
    const nodes = [splits.length > 0 ? 0 : -1];
    for (let node = nodes.pop(); node !== undefined; node = nodes.pop()) {
      const at = node << 2;
      if (node < 0) riskiest = riskiest === undefined || riskOf(node) > riskOf(riskiest) ? node : riskiest;
      else if (unknown[splits[at]]) nodes.push(splits[at + 2], splits[at + 3]);
      else {
        const [code, test] = [codes[splits[at]], splits[at + 1]];
        nodes.push(splits[at + 2 + sideOf(test, code, sets)]);
      }
    }
    return Int32Array.of(riskiest as number);
  };
}
