import type { Options } from "tsup";

/** They are imported with the code that every fit needs, but few commands call them. Each takes milliseconds to run. */
const LAZY = /^(jstat|ml-matrix)$/;
const namespace = "lazy";

/** esbuild keeps a CommonJS module's prototype when it imports one, so every name that is read reaches the proxy. */
const standIn = (name: string): string => `module.exports = Object.create(new Proxy({}, {
  get: (_, key) => (key === "__esModule" ? undefined : require(${JSON.stringify(name)})[key]),
}));`;

/** Makes those libraries run when one of their exports is first read, and not when they are imported. */
export const lazyLibraries: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "lazy-libraries",
  setup(build) {
    build.onResolve({ filter: LAZY, namespace: "file" }, ({ path, resolveDir }) => ({
      path,
      namespace,
      pluginData: resolveDir,
    }));
    build.onLoad({ filter: LAZY, namespace }, ({ path, pluginData }) => ({
      contents: standIn(path),
      resolveDir: pluginData,
    }));
  },
};
