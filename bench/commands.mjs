// Every command as a whole process, at three sizes and on awkward shapes, with its peak memory.
// usage: node bench/commands.mjs [COMMAND]... [--tables NAME,NAME] [--alone], where --alone runs no peer
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { COMMANDS, runCommand } from "./growth/command-lines.mjs";
import { besideCommand } from "./growth/peers.mjs";
import { runsPrinter } from "./growth/print.mjs";
import { growthTables } from "./growth/tables.mjs";

const { values, positionals } = parseArgs({
  options: { tables: { type: "string" }, alone: { type: "boolean" } },
  allowPositionals: true,
});
const tables = growthTables(values.tables?.split(","));
const folder = mkdtempSync(join(tmpdir(), "scorecard-"));
const print = runsPrinter("command", tables);
for (const name of Object.keys(COMMANDS)) {
  if (positionals.length > 0 && !positionals.includes(name.split(/[ ,]/)[0])) continue;
  const runs = [];
  for (const table of tables) runs.push(await runCommand(name, table, join(folder, String(table.name))));
  print(name, runs, values.alone ? "" : await besideCommand(name, tables, runs));
}
rmSync(folder, { recursive: true });
