// Times functions of one suite on one table, in a process of their own, and prints JSON.
// usage: node time-suite.mjs SUITE overRows|perCall TABLE NAME...
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { InputError } from "../../packages/runtime/dist/index.js";
import { median, seconds } from "../measure.mjs";
import { readInput } from "./input.mjs";

/** A function is called again, up to five times in all, until it has had this many seconds. */
const ENOUGH = 0.2;

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const megabytes = (field) =>
  Number.parseInt(readFileSync("/proc/self/status", "utf8").split(`${field}:`)[1], 10) / 1024;

async function overRows(call) {
  collect();
  // Linux starts the peak afresh.
  writeFileSync("/proc/self/clear_refs", "5");
  const before = megabytes("VmRSS");
  const times = [await seconds(call, 1)];
  const added = megabytes("VmHWM") - before;
  while (times.length < 5 && times.length * times[0] < ENOUGH) times.push(await seconds(call, 1));
  return { seconds: median(times), megabytes: added };
}

async function perCall(call) {
  for (let calls = 1; ; calls *= 4) {
    const start = performance.now();
    for (let i = 0; i < calls; i++) {
      // A result that nothing could read would be optimised away.
      globalThis.result = call();
      if (globalThis.result instanceof Promise) await globalThis.result;
    }
    const taken = (performance.now() - start) / 1000;
    if (taken > ENOUGH / 20) return { seconds: taken / calls };
  }
}

const [suite, kind, path, ...names] = process.argv.slice(2);
const entries = (await import(`../functions/${suite}.mjs`))[kind];
const input = await readInput(path);
const results = {};
for (const name of names) {
  try {
    results[name] = await { overRows, perCall }[kind](await entries[name](input));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    results[name] = { refused: error.message };
  }
}
console.log(JSON.stringify(results));
