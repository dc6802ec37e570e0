import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { CLI, EXAMPLE, scratch } from "../../../test/support/cli";

const at = scratch();

/** A copy of the built CLI that has never run. */
function install(name) {
  cpSync(dirname(CLI), at(name), { recursive: true, filter: (path) => !/dist.cache$/.test(path) });
  const run = (...args) => execFileSync(process.execPath, [at(name, "main.js"), ...args], { encoding: "utf8" });
  return { run, profile: () => run("profile", EXAMPLE), cache: at(name, "cache", "profile") };
}

test("the first run of a command leaves a cache, which the next one accepts", () => {
  const { run, profile, cache } = install("fresh");
  run("profile", "--help");
  expect(existsSync(cache)).toBe(false);
  const first = profile();
  const { ino } = statSync(cache);
  expect(profile()).toBe(first);
  expect(statSync(cache).ino).toBe(ino);
  expect(readdirSync(dirname(cache))).toEqual(["profile"]);
});

test("a cache that is cut short is replaced", () => {
  const { profile, cache } = install("cut");
  const first = profile();
  writeFileSync(cache, readFileSync(cache).subarray(0, 5000));
  expect(profile()).toBe(first);
  expect(statSync(cache).size).toBeGreaterThan(5000);
});

test("the cache of another build of the same length is not used", () => {
  const { run, profile } = install("rebuilt");
  profile();
  const path = at("rebuilt", "program.js");
  const source = readFileSync(path, "utf8").replace("Threads to use.", "THREADS TO USE.");
  writeFileSync(path, source.replace(/\w{8}\n$/, "rebuilt_\n"));
  expect(run("profile", "--help")).toContain("THREADS TO USE.");
});

test("a command runs where no cache can be written", () => {
  const { profile } = install("locked");
  writeFileSync(at("locked", "cache"), "");
  expect(profile()).toContain("rows");
});
