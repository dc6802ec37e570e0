import { mkdirSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";
import { noticesOf } from "../../scripts/notices";

/** Writes the notices of the libraries in the bundle beside it. */
export const bundledLicences: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "bundled-licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/third-party.md", noticesOf(inputs));
    });
  },
};
