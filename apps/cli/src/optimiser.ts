import { setFlagsFromString } from "node:v8";

/** How much bytecode a function runs before Node 20's V8 optimises it. */
const USUAL_BUDGET = 67_584;
const SHORT_JOB_BUDGET = 300_000;

function setBudget(budget: number): void {
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString(`--interrupt-budget=${budget}`);
}

/** A short job ends before most of its optimised code is ready, so this has V8 optimise only the hottest. */
export const optimiseLess = (): void => setBudget(SHORT_JOB_BUDGET);

/** V8 refuses cached bytecode made under other flags, so this comes before a thread starts or a cache is saved. */
export const optimiseAsUsual = (): void => setBudget(USUAL_BUDGET);
