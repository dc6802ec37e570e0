import { serveTasks } from "@scorecard/numerics/node";

serveTasks({
  card: () => import("@scorecard/card/tasks"),
  ensemble: () => import("@scorecard/ensemble/tasks"),
  io: () => import("@scorecard/io/tasks"),
  models: () => import("./model-task"),
  ols: () => import("@scorecard/ols/tasks"),
  stepwise: () => import("@scorecard/stepwise/tasks"),
});
