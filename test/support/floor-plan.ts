import { isBuiltin } from "node:module";
import { posix } from "node:path";
import ts from "typescript";

/** From the bottom up. A project imports only from the layers below its own. */
const LAYERS = [
  ["runtime"],
  ["numerics"],
  ["table"],
  ["woe", "ols"],
  ["metrics"],
  ["binning", "stepwise", "ensemble"],
  ["sample"],
  ["io", "sql"],
  ["export", "import"],
  ["fit"],
  ["validation"],
  ["card"],
  ["report"],
  ["cli", "demo"],
];

const NODE_ENTRY = /\/(node|worker)$/;
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const isNodeOnly = (specifier) =>
  isBuiltin(specifier) || (/^@scorecard\//.test(specifier) && NODE_ENTRY.test(specifier));

/** Every import of every source file, dynamic and type-only ones included. A relative one has a `path`. */
const importsOf = (sources) =>
  Object.entries(sources).flatMap(([file, text]) =>
    ts.preProcessFile(text).importedFiles.map(({ fileName: specifier }) => ({
      file,
      specifier,
      path: specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : undefined,
    })),
  );

const fileAt = (path, sources) =>
  [`${path}.ts`, `${path}.tsx`, posix.join(path, "index.ts")].find((candidate) => candidate in sources) ?? path;

/** The files that a browser may load: all that can be reached from an entry other than `/node` and `/worker`. */
function browserFiles({ name, manifest, sources }, imports) {
  if (!manifest.exports) return new Set(name === "cli" ? [] : Object.keys(sources));
  const files = new Set(
    Object.entries(manifest.exports).flatMap(([key, { "@scorecard/source": source }]) =>
      source && !NODE_ENTRY.test(key) ? posix.normalize(source) : [],
    ),
  );
  for (const file of files)
    for (const { path } of imports.filter((each) => each.file === file && each.path)) files.add(fileAt(path, sources));
  return files;
}

function* dependencyFaults({ name, manifest }, declared, imports) {
  if (layerOf(name) < 0) yield "is not on the floor plan";
  for (const dependency of declared) {
    const [scope, other] = dependency.split("/");
    if (name === "runtime") yield `must have no dependency, but has ${dependency}`;
    else if (scope === "@scorecard" && layerOf(other) >= layerOf(name))
      yield `depends on ${other}, which is not below it`;
  }
  if (!manifest.exports) return;
  for (const dependency of declared)
    if (!imports.some(({ specifier }) => packageOf(specifier) === dependency)) yield `never imports ${dependency}`;
}

/**
 * Import cycles among the children of each folder, at every depth. A subfolder counts as one part, and so does each file
 * beside it: an entry may import a folder that imports a shared file, but no file may be both above and below a folder.
 * A cycle among the files of one folder is allowed.
 */
export function folderCycles(sources) {
  const edges = new Map();
  for (const { file, path } of importsOf(sources)) {
    const target = path && fileAt(path, sources);
    if (!(target in sources) || target === file) continue;
    const [from, to] = [file.split("/"), target.split("/")];
    const depth = from.findIndex((name, i) => name !== to[i]) + 1;
    const [a, b] = [from, to].map((names) => names.slice(0, depth).join("/"));
    edges.set(a, (edges.get(a) ?? new Map()).set(b, `${file} imports ${target}`));
  }
  const cycles = new Map();
  for (const folder of [...edges.keys()].filter((part) => !(part in sources))) {
    // A breadth-first search finds the shortest way back.
    const routes = new Map([[folder, []]]);
    search: for (const [part, route] of routes)
      for (const [next, step] of edges.get(part) ?? []) {
        const steps = [...route, step];
        if (next === folder) {
          cycles.set(steps.toSorted().join(), `a cycle: ${steps.join(", and ")}`);
          break search;
        }
        if (!routes.has(next)) routes.set(next, steps);
      }
  }
  return [...cycles.values()];
}

/** The names of all that installing a package installs, however indirectly. */
export function installedWith(name, manifests) {
  const names = new Set([name]);
  for (const each of names) {
    const { dependencies, peerDependencies, optionalDependencies } = manifests.find((one) => one.name === each) ?? {};
    for (const other of Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies }))
      names.add(other);
  }
  return [...names];
}

/** Each of `flags` that the sources name, in a message or a comment. */
export const flagsNamed = (sources, flags) =>
  Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/(?<![\w-]|var\()--[a-z][a-z-]*/g)]
      .filter(([flag]) => flags.includes(flag))
      .map(([flag]) => `${file} names ${flag}`),
  );

/** How a project breaks the floor plan. `sources` holds the text of each of its source files, by path. */
export function floorPlanFaults(project) {
  const { name, manifest, sources } = project;
  // The command line is a bundle, so what it imports is needed only to build it.
  const bundled = name === "cli" ? manifest.devDependencies : {};
  const { dependencies, peerDependencies, optionalDependencies } = manifest;
  const declared = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies, ...bundled });
  const imports = importsOf(sources);
  const inBrowser = browserFiles(project, imports);

  const faults = [...dependencyFaults(project, declared, imports)];
  for (const { file, specifier, path } of imports) {
    const fault = (why) => faults.push(`${file} imports ${specifier}, ${why}`);
    if (path?.startsWith("../") && !path.startsWith("../../examples/")) fault("outside its package");
    if (path) continue;
    if (isNodeOnly(specifier) && inBrowser.has(file)) fault("which a browser lacks");
    if (!isBuiltin(specifier) && !declared.includes(packageOf(specifier))) fault("which is not declared");
  }
  return faults;
}
