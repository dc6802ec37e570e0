import { serveTasks } from "@scorecard/numerics/node";

serveTasks({ io: () => import("./tasks") });
