#!/usr/bin/env node
import { startReaders } from "@scorecard/io/node";
import { Command as Program } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./commands";
import { createPool, execute, sessionFields } from "./execute";
import { reportFailure } from "./failure";
import { flagsOf } from "./flags";
import { guardStandardOutput } from "./standard-output";

/** Runs the command that the arguments name, and sets the exit status. */
async function main(): Promise<void> {
  const program = new Program("scorecard")
    .description("Build, validate and run credit scorecards.")
    .version(version)
    .exitOverride();

  const [first, second] = process.argv.slice(2);
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const parser = program.command(name).description(summary);
    if (name !== (first === "help" ? second : first)) continue;
    // The workers start while the command loads, which takes about as long.
    const pool = createPool();
    if (name === first && !process.argv.some((word) => word.startsWith("--threads")))
      for (const path of process.argv.slice(3, 5)) startReaders(pool, path);
    const { command } = await load();
    for (const [argument, help] of Object.entries(command.arguments)) parser.argument(argument, help);
    for (const [key, field] of Object.entries({ ...command.options, ...sessionFields })) {
      for (const flag of flagsOf(key, field)) parser.addOption(flag);
    }
    parser.action(async () => {
      process.exitCode = await execute(name, command, parser.args, parser.opts(), pool);
    });
  }

  guardStandardOutput();
  await program.parseAsync();
}

main().catch((error) => {
  process.exitCode = reportFailure(error);
});
