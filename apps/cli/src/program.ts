// The entry of the one bundle that holds the whole CLI. The files in launch/ load it.
import { serveTasks } from "@scorecard/numerics/node";

export { runCli } from "./cli";

/** Makes this worker thread serve the tasks of every package. */
export function runWorker(): void {
  serveTasks({
    card: () => import("@scorecard/card/tasks"),
    ensemble: () => import("@scorecard/ensemble/tasks"),
    io: () => import("@scorecard/io/tasks"),
    models: () => import("./model-task"),
    ols: () => import("@scorecard/ols/tasks"),
    stepwise: () => import("@scorecard/stepwise/tasks"),
  });
}
