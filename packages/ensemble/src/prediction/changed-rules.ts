import type { Coded } from "../model/coded";
import type { LeafFinder, Tree } from "../model/tree";
import { leafFinder } from "./leaf-finder";

/** For each leaf, 1 if a split on its path reads a changed rule. Gives nothing if no split does. */
function leavesBelow({ splits }: Tree, isChanged: Uint8Array): Uint8Array | undefined {
  const count = splits.length / 4;
  const isBelow = new Uint8Array(count);
  const leaves = new Uint8Array(count + 1);
  for (let split = 0; split < count; split++) {
    if (!isBelow[split] && !isChanged[splits[4 * split]]) continue;
    for (let side = 2; side < 4; side++) {
      const child = splits[4 * split + side];
      if (child < 0) leaves[~child] = 1;
      else isBelow[child] = 1;
    }
  }
  return leaves.includes(1) ? leaves : undefined;
}

/**
 * Keeps every row's leaf in every tree. Gives the function that finds the leaves once the codes of some rules have
 * changed, which walks only the rows whose path reads those rules.
 */
export function changedLeafFinder(
  trees: readonly Tree[],
  coded: Coded,
): (changed: Coded, rules: readonly number[]) => LeafFinder {
  const { rows } = coded;
  const { find } = leafFinder(trees, coded, 0, rows);
  const known = new Map(trees.map((tree) => [tree, find(tree).slice()]));
  return (changed, rules) => {
    const { update } = leafFinder(trees, changed, 0, rows);
    const isChanged = new Uint8Array(coded.codes.length / rows);
    for (const rule of rules) isChanged[rule] = 1;
    return (tree) => {
      const before = known.get(tree) as Int32Array;
      const reads = leavesBelow(tree, isChanged);
      return reads ? update(tree, before, reads) : before;
    };
  };
}
