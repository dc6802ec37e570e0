import { cpSync, rmSync } from "node:fs";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

/** The command line's package carries the built site, for `scorecard studio`. */
const copyToCli: Plugin = {
  name: "copy-to-cli",
  writeBundle({ dir = "" }) {
    const site = new URL("../cli/site", import.meta.url);
    rmSync(site, { recursive: true, force: true });
    cpSync(dir, site, { recursive: true });
  },
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  resolve: { conditions: ["@scorecard/source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: "third-party.md" },
  },
  plugins: [copyToCli],
});
