import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE, scorecardJson, scratch } from "../../../test/support/cli";

const path = scratch();

/** The heavy libraries that a command runs. The bundle has a function for each module, which V8's coverage lists. */
function librariesOf(command, ...options) {
  const env = { ...process.env, NODE_V8_COVERAGE: path(command) };
  scorecardJson([command, EXAMPLE, "--target", "bad", ...options], { env });
  const called = readdirSync(path(command))
    .flatMap((name) => JSON.parse(readFileSync(path(command, name), "utf8")).result)
    .flatMap((script) => script.functions)
    .filter(({ ranges }) => ranges[0].count > 0)
    .map(({ functionName }) => functionName);
  return ["jstat", "ml-matrix"].filter((library) => called.some((name) => name.includes(`node_modules/${library}/`)));
}

test("a bare fit does not run the libraries that a regression's summary needs", () => {
  expect(librariesOf("regress", "--drop-gaps", "--exclude", "loan_id")).toEqual(["jstat", "ml-matrix"]);
  expect(librariesOf("fit", "--no-report", "--out", path("card"))).toEqual([]);
});
