import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../support/cli";
import { codeBlocks, filesUnder, PROJECTS, ROOT } from "../support/workspace";
import { install, run, testFirstRun } from "./stranger";

const path = scratch();
const published = PROJECTS.filter(({ manifest }) => !manifest.private);
const libraries = published.filter(({ manifest }) => manifest.exports);
const threaded = libraries.filter(({ manifest }) => manifest.exports["./worker"]);
const entries = libraries.flatMap(({ manifest }) =>
  Object.keys(manifest.exports).flatMap((key) => (key.endsWith(".json") ? [] : manifest.name + key.slice(1))),
);

const tarball = (name) => path("tarballs", `@scorecard-${name}.tgz`);
const node = (...args) => run(path("libraries"), process.execPath, ...args);

beforeAll(async () => {
  const filters = published.map(({ manifest }) => `--filter=${manifest.name}`);
  const workflow = ["GITHUB_SERVER_URL=https://forge.example", "GITHUB_REPOSITORY=team/scorecard"];
  await run(ROOT, "env", ...workflow, "pnpm", ...filters, "pack", "--out", path("tarballs", "@%s.tgz"));
  const duckdb = PROJECTS.find(({ name }) => name === "sql").manifest.devDependencies["@duckdb/node-api"];
  await Promise.all([
    install(path("cli"), [tarball("cli")]),
    install(path("libraries"), [...libraries.map(({ name }) => tarball(name)), `@duckdb/node-api@${duckdb}`]),
  ]);
});

describe("the command line, installed alone", () => testFirstRun(path("cli")));

describe.each(published)("the tarball of $name", ({ name, manifest }) => {
  const home = path(manifest.exports ? "libraries" : "cli");
  const folder = join(home, "node_modules", manifest.name);
  const read = (file) => readFileSync(join(folder, file), "utf8");

  test("passes publint", async () => {
    const bytes = new Uint8Array(readFileSync(tarball(name)));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("names the repository that it was packed from, and its folder there", () => {
    const { url, directory } = JSON.parse(read("package.json")).repository;
    expect([url, directory]).toEqual([
      "git+https://forge.example/team/scorecard.git",
      `${manifest.exports ? "packages" : "apps"}/${name}`,
    ]);
  });

  test("holds the licence, and nothing of the workspace or the machine", () => {
    expect(read("LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(read("package.json")).not.toMatch(/@scorecard\/source|workspace:/);
    const files = filesUnder(folder).filter((file) => !file.startsWith("node_modules"));
    expect(files.filter((file) => !/^(dist\/|site\/|LICENSE$|README\.md$|\w+(\.schema)?\.json$)/.test(file))).toEqual(
      [],
    );
    const traces = [ROOT, `${homedir()}/`, "registry.npmjs"];
    expect(files.filter((file) => traces.some((trace) => read(file).includes(trace)))).toEqual([]);
  });

  test("has a README whose example runs", async () => {
    const { code } = codeBlocks(join(folder, "README.md")).find(({ language }) => language === "js");
    writeFileSync(join(home, `${name}.mjs`), code);
    expect(await run(home, process.execPath, `${name}.mjs`)).not.toBe("");
  });
});

describe("the libraries", () => {
  const script = (name, ...args) => {
    copyFileSync(new URL(`scripts/${name}`, import.meta.url), path("libraries", name));
    return node(name, ...args).then(JSON.parse);
  };

  test("export the same names to import and to require", async () => {
    const { imported, required } = await script("names.mjs", ...entries);
    expect(Object.keys(imported)).toEqual(entries);
    expect(required).toEqual(imported);
  });

  test.each(["import", "require"])("serve their tasks on worker threads under %s", async (way) => {
    const names = threaded.map(({ name }) => name);
    expect(await script("threads.mjs", way, ...names)).toEqual(names);
  });

  test("tell bundlers not to drop a worker entry, which exports nothing", () => {
    for (const { name, manifest } of threaded) expect(manifest.sideEffects, name).toEqual(["**/worker.*"]);
  });

  test.each(["import", "require"])("load their parts on demand under %s", async (way) => {
    expect(await script("on-demand.mjs", way)).toEqual({
      parquet: 2,
      xlsx: 2,
      forests: [3, 3],
      chart: true,
      differences: [],
    });
  });

  test.each([
    ["node16", "node16"],
    ["bundler", "preserve"],
  ])("have types that check under moduleResolution %s", async (resolution, module) => {
    const source = [
      ...entries.map((entry, i) => `export * as entry${i} from "${entry}";`),
      'import { fitOls } from "@scorecard/ols";',
      "// @ts-expect-error Types that had decayed to `any` would allow this.",
      "export const text: string = fitOls({ x: [1] }, [1]).terms;",
    ];
    const files = [`${resolution}.mts`, `${resolution}.cts`];
    for (const file of files) writeFileSync(path("libraries", file), source.join("\n"));
    const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`.split(" ");
    expect(await node(join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, ...files)).toBe("");
  });
});
