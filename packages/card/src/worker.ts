import { serveTasks } from "@scorecard/numerics/node";

serveTasks({
  card: () => import("./tasks"),
  ensemble: () => import("@scorecard/ensemble/tasks"),
  ols: () => import("@scorecard/ols/tasks"),
});
