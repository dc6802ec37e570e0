import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { readTableFile, writeFiles } from "../src/node";

const at = scratch();

async function* failing() {
  yield "half";
  throw Object.assign(new Error("full"), { code: "ENOSPC", syscall: "write" });
}

test("files are written into new folders, and replace old ones with their permissions", async () => {
  await writeFiles({ [at("a/b/one")]: "1", [at("a/b/two")]: Uint8Array.of(50) });
  writeFileSync(at("a/b/secret"), "old", { mode: 0o600 });
  await writeFiles({ [at("a/b/secret")]: "new", [at("a/b/one")]: "3" });
  expect(readdirSync(at("a/b")).map((name) => readFileSync(at("a/b", name), "utf8"))).toEqual(["3", "new", "2"]);
  expect(statSync(at("a/b/secret")).mode & 0o777).toBe(0o600);
});

test("a failure leaves old files as they were, and nothing else", async () => {
  await writeFiles({ [at("c/one")]: "old" });
  const writing = writeFiles({ [at("c/one")]: "new", [at("c/d/e/two")]: failing() });
  await expect(writing).rejects.toMatchObject({ code: "ENOSPC", path: at("c/d/e/two") });
  expect(readdirSync(at("c"))).toEqual(["one"]);
  expect(readFileSync(at("c/one"), "utf8")).toBe("old");
});

test("a failure while moving files in puts back those already moved", async () => {
  await writeFiles({ [at("f/one")]: "old" });
  async function* blocked() {
    mkdirSync(at("f/three"));
    yield "3";
  }
  await expect(writeFiles({ [at("f/one")]: "new", [at("f/two")]: "2", [at("f/three")]: blocked() })).rejects.toThrow();
  expect(readdirSync(at("f"))).toEqual(["one", "three"]);
  expect(readFileSync(at("f/one"), "utf8")).toBe("old");
});

test("a file that was read is never replaced, under any name", async () => {
  writeFileSync(at("in.csv"), "a\n1\n");
  symlinkSync(at("in.csv"), at("link.csv"));
  await readTableFile(at("in.csv"));
  await expect(writeFiles({ [at("other")]: "x", [at("link.csv")]: "x" })).rejects.toThrow("is an input of this run");
  expect(existsSync(at("other"))).toBe(false);
});
