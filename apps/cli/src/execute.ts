import { protectInput } from "@scorecard/io/node";
import type { Pool } from "@scorecard/numerics";
import { createNodePool } from "@scorecard/numerics/node";
import { conform, type Fields, type Given, Mismatch, OptionError, pickOptions, shape } from "@scorecard/runtime";
import type { Command } from "./command";
import { flagName, withFlags } from "./flags";
import { progressLine } from "./progress";
import { jsonText } from "./show/json";
import { printable } from "./text";

/** The options of every command. None of them changes a result. */
export const sessionFields = {
  config: shape.optional(shape.text("A YAML or JSON file of options. Flags override it.")),
  json: shape.flag("Print one JSON value and nothing else.", { default: false }),
  strict: shape.flag("Exit with status 3 on a warning or a breached limit.", { default: false }),
  threads: shape.optional(shape.integer("Threads to use. Default: one for each core.", { minimum: 1, maximum: 256 })),
};

function conformFlags<F extends Fields>(fields: F, given: object) {
  try {
    return conform(shape.object("Options", fields), pickOptions(fields, given));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    throw new OptionError(`${flagName(String(error.path[0]))} ${error.problem}.`);
  }
}

export const createPool = (threads?: number): Pool => createNodePool(new URL("worker.js", import.meta.url), threads);

/** Runs one command, prints its result and gives the exit status. It uses `usualPool` unless threads are given. */
export async function execute(
  name: string,
  command: Command,
  args: string[],
  flags: Record<string, unknown>,
  usualPool: Pool,
): Promise<number> {
  const fields = { ...sessionFields, ...command.options };
  const { options: config = {}, shared = [] } = flags.config
    ? await (await import("./config")).readConfig(String(flags.config), name, { fields, command, args })
    : {};
  const given = { ...config, ...flags };
  const { json, strict, threads } = conformFlags(sessionFields, given);
  const options = conformFlags(command.options, given);

  for (const path of [...args, ...(flags.config ? [String(flags.config)] : [])]) protectInput(path);
  const progress = progressLine();
  const pool = threads === undefined ? usualPool : createPool(threads);
  if (pool !== usualPool) await usualPool.close();
  const note = (line: string): void => {
    progress.clear();
    process.stderr.write(`${withFlags(line)}\n`);
  };
  const pick = <F extends Fields>(wanted: F) => pickOptions(wanted, pickOptions(given as Fields, options)) as Given<F>;
  try {
    const session = {
      pool,
      onProgress: progress.show,
      endProgress: progress.end,
      json,
      strict,
      note,
      onNote: (line: string) => note(printable(line)),
      pick,
    };
    const result = await command.run(args, options, {
      ...session,
      config: flags.config as string | undefined,
      given: new Set(Object.keys(given)),
      shared: new Set(shared.filter((key) => !(key in flags))),
    });
    progress.end();
    if (json && result.json !== undefined) process.stdout.write(`${jsonText(result.json)}\n`);
    else if (result.text) process.stdout.write(`${withFlags(result.text())}\n`);
    for (const warning of result.warnings ?? []) note(`Warning: ${warning}`);
    return strict && result.warnings?.length ? 3 : 0;
  } finally {
    progress.end();
    await pool.close();
  }
}
