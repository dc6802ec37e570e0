import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe } from "vitest";
import { scratch } from "../support/cli";
import { ROOT } from "../support/workspace";
import { install, run, testFirstRun } from "./stranger";

const path = scratch();

/** Commits the working tree to a repository of its own, so that changes are tested before they are committed. */
async function snapshot(folder) {
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Snapshot");
}

describe("the repository, installed from a git URL", () => {
  beforeAll(async () => {
    await snapshot(path("repository"));
    await install(path("user"), [`git+${pathToFileURL(path("repository"))}`]);
  });

  testFirstRun(path("user"));
});
