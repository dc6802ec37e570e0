import { defineConfig } from "tsup";
import { bundledLicences } from "./bundled-licences";

// The packages are bundled from source and split by command, so a run loads only the code that it uses.
export default defineConfig({
  entry: ["src/main.ts", "src/worker.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  // Bundled CommonJS libraries, commander among them, call `require` for Node's own modules.
  banner: { js: 'import { createRequire as cr } from "node:module"; const require = cr(import.meta.url);' },
  esbuildPlugins: [bundledLicences],
  esbuildOptions(options) {
    options.conditions = ["@scorecard/source", "module"];
  },
});
