// Prints the names that each of the given entries exports, to `import` and to `require`.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const names = { imported: {}, required: {} };
for (const entry of process.argv.slice(2)) {
  names.imported[entry] = Object.keys(await import(entry)).sort();
  names.required[entry] = Object.keys(require(entry)).sort();
}
console.log(JSON.stringify(names));
