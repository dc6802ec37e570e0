import { defineConfig } from "tsup";
import { bundledLicences } from "./bundled-licences";
import { cacheableProgram } from "./cacheable-program";
import { lazyLibraries } from "./lazy-libraries";

// The packages are bundled from source into one file, in which a module runs only when it is first imported.
export default defineConfig({
  entry: { main: "src/launch/main.ts", worker: "src/launch/worker.ts", program: "src/program.ts" },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  target: "node20",
  shims: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  plugins: [cacheableProgram],
  esbuildPlugins: [bundledLicences, lazyLibraries],
  esbuildOptions(options) {
    options.conditions = ["@scorecard/source", "module"];
  },
});
