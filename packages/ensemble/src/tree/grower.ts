// The one tree grower. A splitter knows what a good split is: Gini or entropy among a few random columns for a tree
// or a forest, and the second-order gain among all of them for boosting.
import { bisect } from "@scorecard/numerics";
import type { Tree } from "../model/tree";

/** A leaf that may yet be split. */
export interface TreeNode {
  readonly depth: number;
  /** What its best split would gain, or less than 0 if it must stay a leaf. */
  gain: number;
  /** That split, as `Tree` writes it. It need only be there once `split` returns. */
  rule: number;
  test: number;
  set: Int32Array | undefined;
  /** Where its parent points to it. The grower sets this. */
  link: number;
}

export interface Splitter<B extends TreeNode> {
  /** Splits a node's rows and searches both children, unless this is the tree's `last` split. */
  split(node: B, last: boolean): [B, B];
  /** Appends the values of a leaf. */
  finalizeLeaf(node: B, values: number[]): void;
}

export interface Growth {
  readonly maxLeaves: number;
  /** Which node is next: the one that gains most, the shallowest, or, where order cannot matter, the newest. */
  readonly order: "leaf" | "depth" | "any";
}

/** Puts a node in its place among those that wait, of which the last is next. */
function queue<B extends TreeNode>(waiting: B[], node: B, order: Growth["order"]): void {
  const precedes = (other: B): boolean =>
    order === "depth" && node.depth !== other.depth ? node.depth < other.depth : node.gain > other.gain;
  const place = order === "any" ? waiting.length : bisect(0, waiting.length, (at) => !precedes(waiting[at]));
  if (place === waiting.length) waiting.push(node);
  else waiting.splice(place, 0, node);
}

/** Grows a tree from its root, and adds what each split gains to its rule's place in `gains`. */
export function growTree<B extends TreeNode>(
  root: B,
  splitter: Splitter<B>,
  growth: Growth,
  gains: Float64Array,
): Tree {
  const splits: number[] = [];
  const sets: number[] = [];
  const values: number[] = [];
  const waiting: B[] = [];
  let closed = 0;
  const finalizeLeaf = (node: B): void => {
    if (node !== root) splits[node.link] = ~closed++;
    splitter.finalizeLeaf(node, values);
  };
  const place = (node: B, link: number): void => {
    node.link = link;
    if (node.gain < 0) finalizeLeaf(node);
    else queue(waiting, node, growth.order);
  };

  place(root, 0);
  for (let leaves = 1; leaves < growth.maxLeaves && waiting.length > 0; leaves++) {
    const node = waiting.pop() as B;
    const children = splitter.split(node, leaves + 1 === growth.maxLeaves);
    const at = splits.length;
    if (node !== root) splits[node.link] = at >> 2;
    splits.push(node.rule, node.set ? ~(sets.length >> 3) : node.test, 0, 0);
    if (node.set) sets.push(...node.set);
    gains[node.rule] += node.gain;
    place(children[1], at + 3);
    place(children[0], at + 2);
  }
  waiting.forEach(finalizeLeaf);
  return { splits: new Int32Array(splits), sets: new Int32Array(sets), values: new Float64Array(values) };
}
