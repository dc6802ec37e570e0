import { InputError, quote } from "@scorecard/runtime";
import { type CategoryColumn, levelCoder, recode } from "@scorecard/table";
import { LIMITS, withCommas } from "../input/limits";
import type { Pass } from "./scan";

/** Gives a column one numbering of its levels, in the order of their first rows, in place of each thread's own. */
export function joinTexts(p: number, { plans, scans, offsets }: Pass, second?: Pass): CategoryColumn {
  const { name, codes } = plans[p];
  const { code, levels } = levelCoder();
  const places = new Map<string, number[]>();
  const threads = scans.map((scan, i) => {
    const isFirst = scan.texts.has(p);
    const { thread, texts } = isFirst || !second ? scan : second.scans[i];
    const key = `${isFirst} ${thread}`;
    const own = places.get(key) ?? [];
    for (const level of texts.get(p) ?? []) own.push(code(level));
    if (levels.length > LIMITS.categories) {
      throw new InputError(
        `Column ${quote(name)} passes the limit of ${withCommas(LIMITS.categories)} distinct texts.`,
      );
    }
    places.set(key, own);
    return key;
  });
  const tables = new Map([...places].map(([key, own]) => [key, new Int32Array(own)]));
  let end = 0;
  for (const [i, { rows }] of scans.entries()) {
    recode(codes.subarray(offsets[i], offsets[i] + rows), tables.get(threads[i]) as Int32Array, codes.subarray(end));
    end += rows;
  }
  return { name, type: "category", codes: codes.subarray(0, end), levels };
}
