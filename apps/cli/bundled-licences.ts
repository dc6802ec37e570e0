import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license = "see below" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Writes the notices of the libraries in the bundle beside it, as their licences ask. */
export const bundledLicences: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "bundled-licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((path) => LIBRARY_FOLDER.exec(path)?.[0] ?? []));
      mkdirSync("dist", { recursive: true });
      writeFileSync(
        "dist/third-party.md",
        `# Bundled libraries\n\n${[...folders].map(noticeOf).sort().join("\n\n")}\n`,
      );
    });
  },
};
