import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Options } from "tsup";

/** ASCII loads several times as fast as UTF-8. esbuild escapes all but comments, patterns and tagged templates. */
function asAscii(code: string): string {
  const raw = /String\.raw`[^`]*[^\p{ASCII}][^`]*`/u.exec(code);
  if (raw) throw new Error(`An escape would change ${raw[0]}.`);
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A cached script cannot call import(), so it is handed a function that does. */
const withoutImport = (code: string): string => code.replace(/(?<=[ (])import\(/g, "importModule(");

/** Gives program.js the form that src/launch/load.ts reads: one function in ASCII, and then its hash. */
export const cacheableProgram: NonNullable<Options["plugins"]>[number] = {
  name: "cacheable-program",
  renderChunk(code, { path }) {
    if (basename(path) !== "program.js") return undefined;
    const hash = createHash("sha256").update(code).digest("hex");
    return {
      code: `(function (module, require, importModule, __filename) {"use strict";${asAscii(withoutImport(code))}\n});\n// ${hash}\n`,
    };
  },
  buildEnd() {
    // Node starts a CommonJS file sooner than a module.
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  },
};
