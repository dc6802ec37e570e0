import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWord } from "../src/text";

test.each(["loans.csv", "my loans.csv", 'US$ "net" $total.csv', `${"long folder/".repeat(10)}loans.csv`])(
  "a suggested command keeps the path %s whole",
  (path) => expect(execFileSync("sh", ["-c", `printf %s ${shellWord(path)}`], { encoding: "utf8" })).toBe(path),
);
