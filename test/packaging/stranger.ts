import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { EXAMPLE, scorecard } from "../support/cli";
import { startStudio } from "../support/studio";
import { ROOT } from "../support/workspace";

/** The environment of a user's shell: `npm run` and Vitest add the workspace's tools, their location and a mode. */
const environment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_execpath|npm_config_local_prefix)$/.test(name)),
);
const userPath = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));

/** Runs a program in a folder, with what is installed there on its path, and gives its output. */
export async function run(cwd, program, ...args) {
  const env = { ...environment, PATH: [join(cwd, "node_modules/.bin"), ...userPath].join(delimiter) };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Makes an empty folder and installs packages in it with npm. */
export async function install(folder, specifiers) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specifiers);
}

/** What a user does first, with the `scorecard` that is installed in `folder`. */
export function testFirstRun(folder) {
  test("fit writes a card and its report, and score gives what the workspace's build gives", async () => {
    await run(folder, "scorecard", "fit", EXAMPLE, "--target", "bad", "--out", "card", "--threads", "2");
    expect(readFileSync(join(folder, "card/report.html"), "utf8")).toContain("<svg");
    const scores = await run(folder, "scorecard", "score", "card/model.json", EXAMPLE);
    expect(scores.trim().split("\n")).toHaveLength(5001);

    scorecard(["fit", EXAMPLE, "--target", "bad", "--out", "expected", "--no-report"], { cwd: folder });
    expect(scores).toBe(scorecard(["score", "expected/model.json", EXAMPLE], { cwd: folder }).stdout);
  });

  test("studio serves the workbench and its script", async () => {
    const { url, stop } = await startStudio([EXAMPLE], join(folder, "node_modules/.bin/scorecard"));
    try {
      const page = await (await fetch(url)).text();
      const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
      expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
    } finally {
      stop();
    }
  });
}
