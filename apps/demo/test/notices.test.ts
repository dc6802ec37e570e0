import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the site's notices name the libraries of its workers as well as those of its page", () => {
  const notices = readFileSync(new URL("../dist/third-party.md", import.meta.url), "utf8");
  const named = [...notices.matchAll(/^## (\S+) \d/gm)].map(([, name]) => name);
  expect(named).toEqual(expect.arrayContaining(["preact", "hyparquet", "@zip.js/zip.js"]));
});
