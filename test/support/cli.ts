import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.js", import.meta.url));
export const EXAMPLE = fileURLToPath(new URL("../../examples/synthetic-loans.csv", import.meta.url));

/** Runs the built command line. */
export function scorecard(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
}

/** Runs a command that must succeed, and gives its JSON. */
export function scorecardJson(args, options = {}) {
  const { status, stdout, stderr } = scorecard([...args, "--json"], options);
  if (status !== 0) throw new Error(`scorecard ${args.join(" ")} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Gives paths in a folder that is removed after the suite. Call it at the top of a file or a suite. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "scorecard-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...names) => join(folder, ...names);
}
