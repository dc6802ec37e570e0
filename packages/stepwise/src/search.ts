import type { Work } from "@scorecard/numerics";
import { InputError, quote } from "@scorecard/runtime";
import type { Refused } from "./choose";
import type { Plan } from "./plan";
import type { Selection, Step } from "./selection";
import type { Model, Surface } from "./surface";
import { Walk } from "./walk";

/** Runs the stepwise rules on a surface, and gives the record of the search with its last model. */
export function* search(
  surface: Surface,
  plan: Plan,
  onStep?: (step: Step) => void,
): Work<{ selection: Selection; model: Model }> {
  const rules = { ...plan, baseline: surface.baseline };
  const unfit = yield* surface.redundant([...new Set([...plan.start, ...plan.candidates])]);
  const usable = (columns: readonly number[]): number[] => {
    const out = new Set(unfit.map(({ column }) => column));
    return columns.filter((column) => !out.has(column));
  };
  const beginning = yield* surface.begin(usable(plan.start), plan.fixed);
  // A search that can add gives these another chance, since what they clash with may leave.
  if (rules.direction === "backward") unfit.push(...beginning.unfit);
  const lost = [...unfit, ...beginning.unfit].find(({ column }) => rules.fixed.has(column));
  if (lost) throw new InputError(`--force cannot keep ${quote(rules.names[lost.column])}: ${lost.reason}.`);

  const walk = new Walk(surface, rules, beginning.model, usable(plan.candidates), onStep);
  yield* walk.repair();
  let choice = yield* walk.next();
  for (let taken = 0; choice && taken < rules.maxIterations; taken++) {
    yield* walk.take(choice);
    choice = yield* walk.next();
  }
  const reachedLimit = choice !== undefined;
  const out: Refused[] = [
    ...unfit.map(({ column, reason }) => ({ column, objection: { kind: "unfit" as const, reason } })),
    ...(yield* walk.explain(reachedLimit)),
  ];
  const selection = {
    selected: walk.model.members.slice(Number(rules.baseline.intercept)).map((column) => rules.names[column]),
    steps: walk.steps,
    refused: out
      .toSorted((a, b) => a.column - b.column)
      .map(walk.named)
      .concat(plan.barred.map((name) => ({ name, kind: "barred", reason: "barred" }))),
    setAside: out.map(walk.named).flatMap(({ name, kind, reason }) => (kind === "unfit" ? [{ name, reason }] : [])),
    reachedLimit,
  };
  return { selection, model: walk.model };
}
