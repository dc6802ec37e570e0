import { pause, type Work } from "@scorecard/numerics";
import { waldTest } from "@scorecard/ols/parts";
import { InputError, optionName, quote } from "@scorecard/runtime";
import type { Refused } from "./choose";
import type { Fit } from "./model-space";
import { SearchPath } from "./path";
import type { Plan } from "./plan";
import type { Rules } from "./rules";
import type { JointTest, Selection, Step } from "./selection";
import { type Models, VariableSpace } from "./variables";

/** The joint test of each category in the final model. */
function jointTestsOf(space: VariableSpace, { baseline, names, groups }: Rules): JointTest[] {
  return [...space.positionsIn(space.fit)].flatMap(([variable, positions]) => {
    if (!groups.has(variable)) return [];
    const degrees = positions.length;
    const test = waldTest(baseline, space.fit.jointTest(positions).statistic, degrees, space.model.terms);
    return { name: names[variable], degrees, ...test };
  });
}

/** Runs the stepwise rules on a space of models, and gives the record of the search with its last model. */
export function* search(
  models: Models,
  plan: Plan,
  onStep?: (step: Step) => void,
): Work<{ selection: Selection; fit: Fit }> {
  const rules = { ...plan, baseline: models.baseline };
  const space = new VariableSpace(models, plan.groups);
  yield* pause({ stage: "Fitting the starting model", done: 0, total: 1 });
  const unfit = yield* space.redundant([...new Set([...plan.start, ...plan.candidates])]);
  const usable = (columns: readonly number[]): number[] => {
    const out = new Set(unfit.map(({ column }) => column));
    return columns.filter((column) => !out.has(column));
  };
  const clashing = yield* space.begin(usable(plan.start), plan.fixed);
  // A search that can add gives these another chance, since what they clash with may leave.
  if (rules.direction === "backward") unfit.push(...clashing);
  const lost = [...unfit, ...clashing].find(({ column }) => rules.fixed.has(column));
  const clash = lost && `${optionName("force")} cannot keep ${quote(rules.names[lost.column])}: ${lost.reason}.`;
  if (clash) throw new InputError(clash, "force");

  const path = new SearchPath(space, rules, usable(plan.candidates), onStep);
  yield* path.makeAdmissible();
  let choice = yield* path.next();
  for (let taken = 0; choice && taken < rules.maxIterations; taken++) {
    yield* path.take(choice);
    choice = yield* path.next();
  }
  const reachedLimit = choice !== undefined;
  const out: Refused[] = [
    ...unfit.map(({ column, reason }) => ({ column, objection: { kind: "unfit" as const, reason } })),
    ...(yield* path.explain(reachedLimit)),
  ];
  const selection = {
    selected: path.model.members.slice(Number(rules.baseline.intercept)).map((column) => rules.names[column]),
    steps: path.steps,
    ...(plan.groups.size > 0 && { jointTests: jointTestsOf(space, rules) }),
    refused: out
      .toSorted((a, b) => a.column - b.column)
      .map(path.named)
      .concat(plan.barred.map((name) => ({ name, kind: "barred", reason: "barred" }))),
    setAside: out.map(path.named).flatMap(({ name, kind, reason }) => (kind === "unfit" ? [{ name, reason }] : [])),
    reachedLimit,
  };
  return { selection, fit: space.fit };
}
