// `npm start` fits a card on the synthetic example; `npm start -- ARGS` runs any command.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root, setUp } from "./workspace.mjs";

const EXAMPLE = ["fit", "examples/synthetic-loans.csv", "--target", "bad", "--out", "out"];
const given = process.argv.slice(2);

setUp("@scorecard/cli");
if (given[0] === "studio") setUp("@scorecard/demo");
const { status } = spawnSync(
  process.execPath,
  [join(root, "apps/cli/dist/main.js"), ...(given.length > 0 ? given : EXAMPLE)],
  { stdio: "inherit", cwd: given.length > 0 ? process.env.INIT_CWD : root },
);
process.exit(status ?? 1);
