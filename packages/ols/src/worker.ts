import { serveTasks } from "@scorecard/numerics/node";

serveTasks({ ols: () => import("./tasks") });
