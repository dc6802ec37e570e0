import { cpSync, rmSync } from "node:fs";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { noticesOf } from "../../scripts/notices.ts";

const sources: string[] = [];

/** Each worker is bundled on its own, before the page, and Vite's own list of licences covers only the page. */
const noteSources = (): Plugin => ({
  name: "note-sources",
  renderChunk: (_code, chunk) => void sources.push(...chunk.moduleIds),
});

const writeNotices: Plugin = {
  name: "write-notices",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "third-party.md", source: noticesOf(sources) });
  },
};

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
  worker: { format: "es", plugins: () => [noteSources()] },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
  plugins: [noteSources(), writeNotices, copyToCli],
});
