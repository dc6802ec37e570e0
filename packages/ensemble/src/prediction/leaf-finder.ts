import { countUp } from "../data/positions";
import { cachedLayout } from "../kernels/instance";
import type { Coded } from "../model/coded";
import { goesRight, TESTS, type Tree } from "../model/tree";

let testSets: Int32Array | undefined;

/** Each test of 0 or more as the set of the slots that it sends right. */
function setsOfTests(): Int32Array {
  const sets = new Int32Array(TESTS * 8);
  for (let test = 0; test < TESTS; test++) {
    for (let code = 0; code < 256; code++) sets[test * 8 + (code >> 5)] |= goesRight(test, code) << code;
  }
  return sets;
}

/**
 * Finds the leaves of `count` rows from `first` in any of `trees`, with the kernels. A tree is copied in for each call,
 * which also brings it into the cache.
 */
export function leafFinder(trees: readonly Tree[], coded: Coded, first: number, count: number) {
  const longest = (part: keyof Tree): number => trees.reduce((most, tree) => Math.max(most, tree[part].length), 0);
  const rules = coded.codes.length / coded.rows;
  const loaded = cachedLayout((kernels) => {
    const { at, buffer } = kernels.reserve({
      leaves: count * 4,
      all: count * 4,
      marks: longest("splits") / 4 + 1,
      listed: count * 4,
      scratch: count * 20,
      splits: longest("splits") * 4,
      sets: (TESTS * 8 + longest("sets")) * 4,
      codes: rules * count,
    });
    const [bytes, words] = [new Uint8Array(buffer), new Int32Array(buffer)];
    for (let rule = 0, start = first; rule < rules; rule++, start += coded.rows) {
      bytes.set(coded.codes.subarray(start, start + count), at.codes + rule * count);
    }
    testSets ??= setsOfTests();
    words.set(testSets, at.sets / 4);
    const all = countUp(new Int32Array(buffer, at.all, count));
    return { run: kernels.run, at, bytes, words, all, leaves: new Int32Array(buffer, at.leaves, count) };
  });

  /** Walks the first `listed` rows of the kernels' list. */
  function walk({ splits, sets }: Tree, listed: number): Int32Array {
    const { run, at, words, leaves } = loaded();
    if (splits.length === 0) return leaves.fill(-1);
    if (listed === 0) return leaves;
    words.set(splits, at.splits / 4);
    if (sets.length > 0) {
      words.set(sets, at.sets / 4 + TESTS * 8);
      run.numberSets(at.splits, splits.length / 4, TESTS);
    }
    run.findLeaves(at.leaves, at.splits, at.sets, at.codes, count, at.listed, listed, at.scratch);
    return leaves;
  }

  return {
    /** The leaves of all the rows, or of those that are `listed`, counted from `first`. */
    find(tree: Tree, listed: Int32Array = loaded().all): Int32Array {
      const { at, words } = loaded();
      words.set(listed, at.listed / 4);
      return walk(tree, listed.length);
    },
    /** The leaves as they were `before`, but for the rows whose leaf has a mark of 1, which are walked again. */
    update(tree: Tree, before: Int32Array, marks: Uint8Array): Int32Array {
      const { run, at, bytes, leaves } = loaded();
      leaves.set(before);
      bytes.set(marks, at.marks);
      return walk(tree, run.listMarked(at.listed, at.leaves, count, at.marks));
    },
  };
}
