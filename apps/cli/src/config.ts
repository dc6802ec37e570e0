import { readFile } from "node:fs/promises";
import { configError, parseConfig } from "@scorecard/io/config";
import { type Fields, quote } from "@scorecard/runtime";
import { COMMANDS } from "./commands";

async function isOptionElsewhere(key: string): Promise<boolean> {
  for (const entry of Object.values(COMMANDS))
    if (Object.hasOwn((await entry.load()).command.options, key)) return true;
  return false;
}

/**
 * The options that a YAML or JSON config file sets for one command. A top-level key serves every command that has
 * that option, and a section named after a command overrides them for it.
 */
export async function readConfig(path: string, command: string, fields: Fields): Promise<Record<string, unknown>> {
  const { options, others } = parseConfig(await readFile(path, "utf8"), path, command, fields);
  for (const { key, isSection, own } of others) {
    if (own) throw configError(path, `${quote(key)} is not an option of ${command}.`);
    if ((Object.hasOwn(COMMANDS, key) && isSection) || (await isOptionElsewhere(key))) continue;
    throw configError(path, `${quote(key)} is not an option. Names are in camelCase.`);
  }
  return options;
}
