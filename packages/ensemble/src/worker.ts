import { serveTasks } from "@scorecard/numerics/node";

serveTasks({ ensemble: () => import("./tasks") });
