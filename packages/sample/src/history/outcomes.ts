import type { Accounts } from "./accounts";
import type { Cases } from "./cases";

/** The age of a case that was bad at its observation point, and of one that never reaches a status. */
export const ALREADY = -1;
const NEVER = 2 ** 30;

/**
 * The periods into its window at which each case first has a status of at least `rank`. It is `ALREADY` if the case had
 * one in the `probation` periods before its window.
 */
export function firstAges(
  { starts, steps, ranks, worst }: Accounts,
  cases: Cases,
  rank: number,
  probation = 0,
): Int32Array {
  const { count, account, cohort, delay, entry } = cases;
  const ages = new Int32Array(count).fill(NEVER);
  for (let c = 0; c < count; c++) {
    if (worst[account[c]] < rank) continue;
    const start = cohort[c] + delay;
    const end = starts[account[c] + 1];
    let i = entry[c];
    while (i > starts[account[c]] && steps[i - 1] >= start - probation) i--;
    while (i < end && ranks[i] < rank) i++;
    if (i < end) ages[c] = Math.max(ALREADY, steps[i] - start);
  }
  return ages;
}

/** A case's outcome, in the order in which they are decided. */
const ALREADY_BAD = 0;
const IMMATURE = 1;
const UNOBSERVED = 2;
export const BAD = 3;
const INDETERMINATE = 4;
export const GOOD = 5;

/** The cases with each outcome. `unobserved` and `alreadyBad` are there only if there are any. */
export type OutcomeCounts = Record<"good" | "bad" | "indeterminate" | "immature", number> &
  Partial<Record<"unobserved" | "alreadyBad", number>>;

/** Each case's outcome. A case is immature if the history ends before its window does, even if it has gone bad. */
export function outcomesOf(
  { starts, steps, last }: Accounts,
  { count, account, cohort, delay, entry }: Cases,
  window: number,
  badAges: Int32Array,
  indeterminateAges = badAges,
): Uint8Array {
  const outcomes = new Uint8Array(count);
  for (let c = 0; c < count; c++) {
    const end = cohort[c] + delay + window;
    if (badAges[c] === ALREADY) outcomes[c] = ALREADY_BAD;
    else if (end - 1 > last) outcomes[c] = IMMATURE;
    else if (entry[c] === starts[account[c] + 1] || steps[entry[c]] >= end) outcomes[c] = UNOBSERVED;
    else outcomes[c] = badAges[c] < window ? BAD : indeterminateAges[c] < window ? INDETERMINATE : GOOD;
  }
  return outcomes;
}

/** The outcomes of all cases, or of the given ones. */
export function countOutcomes(outcomes: Uint8Array, cases?: Int32Array): OutcomeCounts {
  const counts = new Int32Array(GOOD + 1);
  for (let c = 0; c < (cases ?? outcomes).length; c++) counts[outcomes[cases ? cases[c] : c]]++;
  const [alreadyBad, immature, unobserved, bad, indeterminate, good] = counts;
  return {
    good,
    bad,
    indeterminate,
    immature,
    ...(unobserved > 0 && { unobserved }),
    ...(alreadyBad > 0 && { alreadyBad }),
  };
}
