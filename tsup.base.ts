import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const targets: Record<string, string>[] = Object.values(manifest.exports);

/** Builds the package in the working directory: one entry for each of its `exports`. */
export default defineConfig(({ dts }) => ({
  entry: targets.flatMap((target) => target["@scorecard/source"] ?? []),
  format: ["esm", "cjs"],
  target: "es2023",
  tsconfig: "tsconfig.json",
  shims: true,
  removeNodeProtocol: false,
  clean: !dts,
  silent: true,
}));
