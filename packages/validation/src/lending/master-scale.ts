import { orientedCounts, type ScoreCounts, scoreBands } from "@scorecard/fit";
import { bisect } from "@scorecard/numerics";
import { InputError, optionName, type Policy, percent, safetySign } from "@scorecard/runtime";
import { sumsOf } from "@scorecard/woe/parts";
import type { LendingOptions } from "./options";

/** Grades end between this many parts of equal weight, which bounds the search. */
const MOST_CELLS = 200;
const MIN_GRADE_BADS = 20;
/** A strong card has few bads among its safest rows. By default its first grade has the most of these that it can. */
const SAFEST_GRADE_BADS = [MIN_GRADE_BADS, 10, 5];

type GradeOptions = Pick<LendingOptions, "minGradeBads" | "maxGradeShare"> & { readonly gradeCount: number };

/** A grade that ends a scale so far. It starts at cell `start`, after the grade `before`. */
interface LastGrade {
  readonly start: number;
  readonly rate: number;
  readonly likelihood: number;
  readonly before?: LastGrade;
}

/**
 * The master scale of greatest binomial likelihood among those with strictly rising bad rates, enough bads in each grade
 * and no grade too large. Dynamic programming over the last grade's two ends, in O(grades × cells³).
 */
function likeliestScale(
  counts: ScoreCounts,
  { gradeCount, minGradeBads, maxGradeShare }: Required<GradeOptions>,
  badWeight: number,
  safestBads = minGradeBads,
): { grades?: Policy["grades"]; possible: number } {
  const { scores, tally } = orientedCounts(counts);
  const floors =
    scores.length > MOST_CELLS
      ? scoreBands({ scores, tally }, MOST_CELLS).map(({ from = scores[0] }) => from)
      : [...scores];
  const edges = [...floors.map((floor) => scores.indexOf(floor)), scores.length];
  const below = [{ good: 0, bad: 0, badRows: 0 }];
  for (const cell of floors.keys()) {
    const [own, last] = [sumsOf(tally, edges[cell], edges[cell + 1]), below[cell]];
    below.push({
      good: last.good + own.good,
      bad: last.bad + badWeight * own.bad,
      badRows: last.badRows + own.badRows,
    });
  }
  const all = below[floors.length];

  function gradeOf(start: number, end: number): LastGrade | undefined {
    const [good, bad] = [below[end].good - below[start].good, below[end].bad - below[start].bad];
    const isLarge = good + bad > maxGradeShare * (all.good + all.bad) * (1 + 1e-12);
    const leastBads = end === floors.length ? safestBads : minGradeBads;
    if (isLarge || below[end].badRows - below[start].badRows < leastBads) return undefined;
    const rate = bad / (good + bad);
    return { start, rate, likelihood: bad * Math.log(rate) + (good > 0 ? good * Math.log(1 - rate) : 0) };
  }
  const likeliest = (steps: readonly LastGrade[], above: number): LastGrade | undefined =>
    steps.reduce<LastGrade | undefined>(
      (best, step) => (step.rate > above + 1e-12 && !(best && best.likelihood >= step.likelihood) ? step : best),
      undefined,
    );

  // For each cell, the scales of so many grades that end before it, from the riskiest grade up.
  let ending: LastGrade[][] = below.map((_, end) => (end === 0 ? [{ start: 0, rate: Infinity, likelihood: 0 }] : []));
  let possible = 0;
  for (let grades = 1; grades <= gradeCount; grades++) {
    const earlier = ending;
    ending = below.map((_, end) =>
      earlier.slice(0, end).flatMap((steps, start) => {
        const grade = steps.length > 0 ? gradeOf(start, end) : undefined;
        const before = grade && likeliest(steps, grade.rate);
        return before ? { ...grade, likelihood: grade.likelihood + before.likelihood, before } : [];
      }),
    );
    if (ending[floors.length].length > 0) possible = grades;
  }
  let step = likeliest(ending[floors.length], -1);
  if (!step) return { possible };
  const grades = [];
  for (; step?.before; step = step.before)
    grades.push({
      name: String(grades.length + 1),
      from: step.start > 0 ? safetySign(counts) * floors[step.start] : undefined,
    });
  return { grades, possible };
}

/** The likeliest master scale within the limits. If there is none, the error says which limits would give one. */
export function findGrades(counts: ScoreCounts, options: GradeOptions, badWeight = 1): NonNullable<Policy["grades"]> {
  const { gradeCount, minGradeBads = MIN_GRADE_BADS, maxGradeShare = Math.max(0.25, 1.5 / gradeCount) } = options;
  const within = (share: number, safestBads?: number) =>
    likeliestScale(counts, { gradeCount, minGradeBads, maxGradeShare: share }, badWeight, safestBads);
  for (const safestBads of options.minGradeBads === undefined ? SAFEST_GRADE_BADS : [minGradeBads]) {
    const { grades } = within(maxGradeShare, safestBads);
    if (grades) return grades;
  }
  const { possible } = within(maxGradeShare);
  // The least share that allows the grades, by bisection in twentieths.
  const enough = bisect(Math.floor(20 * maxGradeShare) + 1, 21, (share) => within(share / 20).grades !== undefined);
  const remedies = [
    possible > 0 && `They allow ${possible}.`,
    enough <= 20 && `They allow ${gradeCount} with a ${optionName("maxGradeShare")} of ${enough / 20}.`,
    `Change ${optionName("gradeCount")}, or loosen ${optionName("minGradeBads")} or ${optionName("maxGradeShare")}.`,
  ];
  throw new InputError(
    `The ${sumsOf(counts.tally).badRows} training bads allow no ${gradeCount} grades with strictly rising bad rates, at least ${minGradeBads} bads in each and at most ${percent(maxGradeShare, 0)} of the rows in any. ${remedies.filter(Boolean).join(" ")}`,
    "gradeCount",
  );
}
