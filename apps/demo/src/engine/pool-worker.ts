import { serveWebTasks } from "@scorecard/numerics";

serveWebTasks({
  card: () => import("@scorecard/card/tasks"),
  ensemble: () => import("@scorecard/ensemble/tasks"),
  ols: () => import("@scorecard/ols/tasks"),
});
