// The one tree grower. A splitter knows what a good split is: Gini or entropy among a few random columns for a tree
// or a forest, and the second-order gain among all of them for boosting.
import { sum } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import type { Fitted } from "../model/model";
import type { Tree } from "../model/tree";

/** A leaf that may yet be split. */
export interface Bud {
  readonly depth: number;
  /** What its best split would gain, or less than 0 if it must stay a leaf. */
  gain: number;
  /** That split, as `Tree` writes it. It need only be there once `divide` returns. */
  rule: number;
  test: number;
  set: Int32Array | undefined;
  /** Where its parent points to it. The grower sets this. */
  link: number;
}

export interface Splitter<B extends Bud> {
  /** Divides a bud's rows and searches both halves, unless this is the tree's `last` split. */
  divide(bud: B, last: boolean): [B, B];
  /** Appends the values of a leaf. */
  close(bud: B, values: number[]): void;
}

export interface Growth {
  readonly maxLeaves: number;
  /** Which bud is next: the one that gains most, the shallowest, or, where order cannot matter, the newest. */
  readonly order: "leaf" | "depth" | "any";
}

/** Puts a bud in its place among those that wait, of which the last is next. */
function queue<B extends Bud>(waiting: B[], bud: B, order: Growth["order"]): void {
  let low = order === "any" ? waiting.length : 0;
  for (let high = waiting.length; low < high; ) {
    const middle = (low + high) >> 1;
    const other = waiting[middle];
    const sooner = order === "depth" && bud.depth !== other.depth ? bud.depth < other.depth : bud.gain > other.gain;
    if (sooner) low = middle + 1;
    else high = middle;
  }
  if (low === waiting.length) waiting.push(bud);
  else waiting.splice(low, 0, bud);
}

/** Grows a tree from its root, and adds what each split gains to its rule's place in `gains`. */
export function growTree<B extends Bud>(root: B, splitter: Splitter<B>, growth: Growth, gains: Float64Array): Tree {
  const splits: number[] = [];
  const sets: number[] = [];
  const values: number[] = [];
  const waiting: B[] = [];
  let closed = 0;
  const close = (bud: B): void => {
    if (bud !== root) splits[bud.link] = ~closed++;
    splitter.close(bud, values);
  };
  const place = (bud: B, link: number): void => {
    bud.link = link;
    if (bud.gain < 0) close(bud);
    else queue(waiting, bud, growth.order);
  };

  place(root, 0);
  for (let leaves = 1; leaves < growth.maxLeaves && waiting.length > 0; leaves++) {
    const bud = waiting.pop() as B;
    const [left, right] = splitter.divide(bud, leaves + 1 === growth.maxLeaves);
    const at = splits.length;
    if (bud !== root) splits[bud.link] = at >> 2;
    splits.push(bud.rule, bud.set ? ~(sets.length >> 3) : bud.test, 0, 0);
    if (bud.set) sets.push(...bud.set);
    gains[bud.rule] += bud.gain;
    place(right, at + 3);
    place(left, at + 2);
  }
  waiting.forEach(close);
  return { splits: new Int32Array(splits), sets: new Int32Array(sets), values: new Float64Array(values) };
}

/** Each column's share of what its rules gained, largest first. */
export function importanceOf(rules: readonly Rule[], gains: ArrayLike<number>): Fitted["importance"] {
  const total = sum(gains) || 1;
  const byColumn = new Map<string, number>();
  for (const [i, { column }] of rules.entries()) byColumn.set(column, (byColumn.get(column) ?? 0) + gains[i]);
  return [...byColumn]
    .map(([name, gain]) => ({ name, share: Math.min(1, gain / total) }))
    .sort((a, b) => b.share - a.share);
}
