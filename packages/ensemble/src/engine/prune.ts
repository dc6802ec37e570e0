import type { Tree } from "../model/tree";
import { type Bud, type Growth, growTree, type Splitter } from "./grow";

/**
 * Grows a tree and cuts it back by minimal cost-complexity (Breiman and others, 1984): a branch stays if it gains more
 * than `price` for each of its splits. The splitter must be able to close a bud that it has divided.
 */
export function growPruned<B extends Bud>(
  root: B,
  splitter: Splitter<B>,
  growth: Growth,
  gains: Float64Array,
  price: number,
): Tree {
  const children = new Map<B, [B, B]>();
  const divide = (bud: B, last: boolean): [B, B] => children.set(bud, splitter.divide(bud, last)).get(bud) as [B, B];
  const close = (bud: B): void => {
    bud.gain = -1;
  };
  growTree(root, { divide, close }, growth, gains);

  const profits = new Map<B, number>();
  for (const [bud, [left, right]] of [...children].reverse()) {
    const profit = bud.gain - price + (profits.get(left) ?? 0) + (profits.get(right) ?? 0);
    if (profit > 0) profits.set(bud, profit);
    else close(bud);
  }
  return growTree(root, { ...splitter, divide: (bud) => children.get(bud) as [B, B] }, growth, gains.fill(0));
}
