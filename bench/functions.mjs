import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { besideFunction } from "./growth/peers.mjs";
import { duration, printHeader, printRow, runsPrinter } from "./growth/print.mjs";
import { SHAPES } from "./growth/shapes.mjs";
import { examplePath, growthTables, SIZES } from "./growth/tables.mjs";
import { inRepository, runOnce } from "./measure.mjs";

const HELP = `Every public function on one thread, at three sizes and on awkward shapes, with the memory that it adds.
usage: node bench/functions.mjs [SUITE]... [--only NAME,NAME] [--alone] [--tables ${[...SIZES, ...Object.keys(SHAPES)]}]
--alone runs no peer.

A suite is a file in bench/functions, named after its package, or package-entry. It exports \`overRows\`, for functions
whose work grows with a table, and \`perCall\` for the rest. Each key is a function's name, and may go on with a comma
and a variant. Its value takes the input of bench/growth/input.mjs, prepares, and gives the call to be timed.`;

const { values, positionals } = parseArgs({
  options: {
    only: { type: "string" },
    tables: { type: "string" },
    alone: { type: "boolean" },
    help: { type: "boolean" },
  },
  allowPositionals: true,
});
const wanted = (name) => values.only?.split(",").includes(name.split(",")[0]) ?? true;
const time = (...args) => JSON.parse(runOnce(inRepository("bench/growth/time-suite.mjs"), args).stdout);

async function runSuite(suite, tables) {
  const { overRows = {}, perCall = {} } = await import(`./functions/${suite}.mjs`);
  const [long, short] = [overRows, perCall].map((entries) => Object.keys(entries).filter(wanted));
  if (long.length > 0) {
    const results = tables.map(({ path }) => time(suite, "overRows", path, ...long));
    const print = runsPrinter(suite, tables);
    for (const name of long) {
      const runs = results.map((result) => result[name]);
      print(name, runs, values.alone ? "" : await besideFunction(suite, name, tables, runs));
    }
  }
  if (short.length > 0) {
    const results = time(suite, "perCall", examplePath(SIZES[0]), ...short);
    printHeader(suite, "a call");
    for (const name of short) printRow(name, results[name].refused ?? duration(results[name].seconds));
  }
}

if (values.help) console.log(HELP);
else {
  const all = readdirSync(inRepository("bench/functions")).map((file) => file.replace(".mjs", ""));
  const tables = growthTables(values.tables?.split(","));
  for (const suite of positionals.length > 0 ? positionals : all) await runSuite(suite, tables);
}
