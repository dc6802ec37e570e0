import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

type Program = typeof import("../program");

/** The build ends the program with a line that holds its hash. */
const HASH_LINE = 32;

function readCache(path: string, stamp: Buffer): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    return stamp.equals(bytes.subarray(-stamp.length)) ? bytes.subarray(0, -stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

/** V8 trusts the bytes of a cache, so they are on the disk in full before they take its name. */
function writeCache(path: string, stamp: Buffer, script: Script): void {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      // An empty file first finds out whether the folder can be written, before any work is spent.
      writeFileSync(draft, "");
      writeFileSync(draft, Buffer.concat([script.createCachedData(), stamp]), { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // A read-only install compiles the program at each start.
  }
}

/**
 * Loads the bundled program with the bytecode that an earlier run of `command` left beside it, as Python does with
 * __pycache__. Node 20 has no such cache of its own. `saveCache` leaves one, unless a sound one was found.
 */
export function loadProgram(command: string): { program: Program; saveCache(): void } {
  const filename = join(__dirname, "program.js");
  const source = readFileSync(filename, "latin1");
  const path = join(__dirname, "cache", /^[a-z]+$/.test(command) ? command : "none");
  // V8 itself checks only its own version and flags, and the length of the source.
  const stamp = Buffer.from(`${source.slice(-HASH_LINE)} ${process.version} ${process.platform} ${process.arch}`);
  const script = new Script(source, { filename, cachedData: readCache(path, stamp) });
  const module = { exports: {} as Program };
  script.runInThisContext()(module, require, (name: string) => import(name), filename);
  return {
    program: module.exports,
    saveCache() {
      if (script.cachedDataRejected !== false) writeCache(path, stamp, script);
    },
  };
}
