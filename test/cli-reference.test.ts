import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliReference } from "../scripts/cli-reference";
import { ROOT } from "./support/workspace";

const PAGE = join(ROOT, "docs/cli.md");
const MARK = "<!-- `npm run docs` writes the rest of this page. -->";

test("docs/cli.md lists the commands and options of today; `npm run docs` rewrites it", async () => {
  const [introduction] = readFileSync(PAGE, "utf8").split(MARK);
  await expect(`${introduction}${MARK}\n\n${await cliReference()}`).toMatchFileSnapshot(PAGE);
});
