import type { Bud } from "../engine/grow";

/** Sums are in the whole units of the histograms. */
export interface Leaf extends Bud {
  readonly node: number;
  readonly size: number;
  readonly pull: number;
  readonly curve: number;
  /** The bounds that trends put on its step. */
  lowest: number;
  highest: number;
  histogram: number;
  column: number;
}

/** A leaf that has not been searched. It keeps within its parent's bounds. */
export function newLeaf(node: number, size: number, pull: number, curve: number, parent?: Leaf): Leaf {
  const { depth = -1, lowest = -Infinity, highest = Infinity } = parent ?? {};
  return {
    node,
    size,
    pull,
    curve,
    lowest,
    highest,
    depth: depth + 1,
    histogram: 0,
    column: 0,
    gain: -1,
    rule: 0,
    test: 0,
    set: undefined,
    link: 0,
  };
}
