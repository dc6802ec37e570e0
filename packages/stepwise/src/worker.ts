import { serveTasks } from "@scorecard/numerics/node";

serveTasks({ ols: () => import("@scorecard/ols/tasks"), stepwise: () => import("./tasks") });
