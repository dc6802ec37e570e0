// Installs and builds the workspace with nothing but Node and npm at hand.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");

/** Runs a tool quietly, so that standard output stays free for results. */
function run(command) {
  const PATH = `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`;
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" };
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, env, shell: true, encoding: "utf8" });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\n"${command}" failed.\n`);
  process.exit(1);
}

/** Builds the packages that are named, or all of them. Work that is up to date is skipped. */
export function setUp(...names) {
  if (read("pnpm-lock.yaml") !== read("node_modules/.pnpm/lock.yaml")) {
    process.stderr.write("Installing and building. This takes a minute, once.\n");
    run(`npx -y --loglevel=error ${JSON.parse(read("package.json")).packageManager} install --frozen-lockfile`);
  }
  const filters = names.map((name) => ` --filter=${name}`).join("");
  run(`turbo run build --concurrency=3 --output-logs=errors-only${filters}`);
}
