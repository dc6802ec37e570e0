import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";

/** A suite that needs something outside the repository. Without it the suite says that it skipped; in CI it fails. */
export function describeWith(what, available, title, body, required = process.env.SCORECARD_REQUIRE_ALL) {
  if (available) return describe(title, body);
  if (required) {
    return test(title, () => {
      throw new Error(`This suite needs ${what}.`);
    });
  }
  process.stderr.write(`Skipped "${title}": it needs ${what}.\n`);
  return test.skip(title, () => {});
}

/** A path in the folder of public data and reference values beside the repository. */
export const sharedPath = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** A hosted runner has the engines but not that folder, and says so with SCORECARD_WITHOUT_SHARED. */
export function describeShared(title, body) {
  const required = Boolean(process.env.SCORECARD_REQUIRE_ALL) && !process.env.SCORECARD_WITHOUT_SHARED;
  return describeWith("../shared", existsSync(sharedPath("data")), title, body, required);
}
