import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { floorPlanFaults } from "./support/floor-plan";
import { filesUnder, PROJECTS } from "./support/workspace";

test.each(PROJECTS)("$name keeps to the floor plan", (project) => {
  const files = filesUnder(join(project.folder, "src")).filter((file) => /\.tsx?$/.test(file));
  const sources = Object.fromEntries(
    files.map((file) => [`src/${file}`, readFileSync(join(project.folder, "src", file), "utf8")]),
  );
  expect(floorPlanFaults({ ...project, sources })).toEqual([]);
});

describe("the check", () => {
  const exports = {
    ".": { "@scorecard/source": "./src/index.ts" },
    "./node": { "@scorecard/source": "./src/node.ts" },
  };
  const faults = (name, dependencies, index) =>
    floorPlanFaults({
      name,
      manifest: { exports, dependencies: Object.fromEntries(dependencies.map((each) => [each, "*"])) },
      sources: { "src/index.ts": index, "src/node.ts": 'import "./disk";', "src/disk/index.ts": 'import "node:fs";' },
    });

  test("allows an import from below, and Node behind /node", () => {
    expect(faults("woe", ["@scorecard/table"], 'import "@scorecard/table";')).toEqual([]);
  });

  test.each([
    ["an import from above", "woe", ["@scorecard/card"], 'import "@scorecard/card";', "not below"],
    ["an import from the same layer", "woe", ["@scorecard/ols"], 'import "@scorecard/ols";', "not below"],
    ["an undeclared type import", "woe", [], 'import type { A } from "@scorecard/card";', "not declared"],
    ["an undeclared dynamic import", "woe", [], 'const load = () => import("yaml");', "not declared"],
    ["a path into another package", "woe", [], 'export * from "../../card/src";', "outside its package"],
    ["an unused dependency", "woe", ["yaml"], "", "never imports"],
    ["Node reached through another file", "woe", [], 'export * from "./disk";', "browser lacks"],
    ["another package's /node", "woe", ["@scorecard/numerics"], 'import "@scorecard/numerics/node";', "browser lacks"],
    ["a dependency of runtime", "runtime", ["yaml"], 'import "yaml";', "no dependency"],
    ["a package with no layer", "extra", [], "", "not on the floor plan"],
  ])("finds %s", (_, name, dependencies, index, fault) => {
    expect(faults(name, dependencies, index)).toEqual([expect.stringContaining(fault)]);
  });
});
