import { serveWebTasks } from "@scorecard/numerics";

serveWebTasks({ ensemble: () => import("../../src/tasks") });
