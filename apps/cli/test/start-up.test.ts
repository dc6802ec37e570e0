import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE, scorecardJson, scratch } from "../../../test/support/cli";

const path = scratch();
const MARKS = { jstat: "studentt", "ml-matrix": "SingularValueDecomposition" };

/** The heavy libraries among the files that a command loads, which V8's coverage lists. */
function librariesOf(command, ...options) {
  const env = { ...process.env, NODE_V8_COVERAGE: path(command) };
  scorecardJson([command, EXAMPLE, "--target", "bad", ...options], { env });
  const code = readdirSync(path(command))
    .flatMap((name) => JSON.parse(readFileSync(path(command, name), "utf8")).result)
    .filter(({ url }) => url.startsWith("file:"))
    .map(({ url }) => readFileSync(new URL(url), "utf8"))
    .join("\n");
  return Object.keys(MARKS).filter((library) => code.includes(MARKS[library]));
}

test("a bare fit does not load the libraries that a regression's summary needs", () => {
  expect(librariesOf("regress", "--drop-gaps", "--exclude", "loan_id")).toEqual(["jstat", "ml-matrix"]);
  expect(librariesOf("fit", "--no-report", "--out", path("card"))).toEqual([]);
});
