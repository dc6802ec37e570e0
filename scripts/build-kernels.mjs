// Compiles the working directory's assembly/index.ts to WebAssembly and embeds it in src/kernels.generated.ts.
// Arguments are further flags for the compiler.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Warning 112 is about passing vectors to JavaScript, which sharing a helper between files does not do.
const flags = [
  "-O3 --noAssert --runtime stub --enable simd --disableWarning 112",
  "--importMemory --initialMemory 1 --outFile kernels.wasm",
].flatMap((line) => line.split(" "));
const { error } = await asc.main(["assembly/index.ts", ...flags, ...process.argv.slice(2)], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    const base64 = Buffer.from(bytes).toString("base64");
    writeFileSync("src/kernels.generated.ts", `export const KERNELS: string = "${base64}";\n`);
  },
});
if (error) throw error;
