import type { Command } from "./command";

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ command: Command }>;
}

/** Every command, in the order of the help. Only the one that is called is loaded. */
export const COMMANDS: Readonly<Record<string, Entry>> = {};
