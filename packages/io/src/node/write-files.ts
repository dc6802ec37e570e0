import { existsSync, mkdirSync, realpathSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkNotInput } from "./inputs";
import { spool } from "./spool";

/** What goes in a file: all of it, or a stream. */
export type Contents = string | Uint8Array | AsyncIterable<string | Uint8Array>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let drafts = 0;

/** One file on its way: written as `draft`, beside `place`, whose old contents wait in `backup` during the move. */
type Move = ReturnType<typeof planMove>;

function planMove(path: string) {
  checkNotInput(path);
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw Object.assign(new Error(`${path} is a folder.`), { code: "EISDIR", path });
  const place = old?.isFile() ? realpathSync(path) : resolve(path);
  const stem = join(dirname(place), `.${basename(place).slice(0, 60)}.${process.pid}.${drafts++}`);
  return { path, place, draft: `${stem}.new`, backup: `${stem}.old`, old };
}

/** Moves every draft in, or puts everything back. It never yields, so no signal is handled in between. */
function commit(moves: readonly Move[]): void {
  const undo: (() => void)[] = [];
  try {
    for (const move of moves) {
      const { place, draft, backup, old } = move;
      // The last file needs no way back, so it is replaced in one step.
      if (old && move !== moves.at(-1)) {
        renameSync(place, backup);
        undo.push(() => renameSync(backup, place));
      }
      renameSync(draft, place);
      if (!old) undo.push(() => rmSync(place));
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
  for (const { backup } of moves) rmSync(backup, { force: true });
}

/** Makes a folder and those above it, and lists each in `made`. Node's own recursion reports any refusal as ENOENT. */
function makeFolder(folder: string, made: string[]): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), made);
  try {
    mkdirSync(folder);
    made.unshift(folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

function attempt(remove: () => void): void {
  try {
    remove();
  } catch {
    // It was never made, or is now in use by someone else.
  }
}

/** Runs `cleanUp` if the process is stopped before the returned function is called. */
function onStop(cleanUp: () => void): () => void {
  const release = (): void => {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    cleanUp();
    release();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, stop);
  return release;
}

/**
 * Writes all of the files or none. A failure, Ctrl-C or a full disk leaves what was there before and nothing else.
 * It refuses to replace a file that this process has read as input.
 */
export async function writeFiles(files: Readonly<Record<string, Contents>>): Promise<void> {
  const moves = Object.keys(files).map(planMove);
  const folders: string[] = [];
  const cleanUp = (): void => {
    for (const { draft } of moves) attempt(() => rmSync(draft));
    for (const folder of folders) attempt(() => rmdirSync(folder));
  };
  const release = onStop(cleanUp);
  // A device or a pipe cannot be replaced, only written to.
  const isFile = ({ old }: Move): boolean => old?.isFile() ?? true;
  try {
    for (const move of moves) {
      makeFolder(dirname(move.place), folders);
      const given = files[move.path];
      const contents = isFile(move) || typeof given === "string" || given instanceof Uint8Array ? given : spool(given);
      await writeFile(isFile(move) ? move.draft : move.place, contents, { mode: move.old?.mode }).catch((error) => {
        const isOurs = (error.syscall === "write" && !error.path) || error.path === move.draft;
        throw isOurs ? Object.assign(error, { path: move.path }) : error;
      });
    }
    commit(moves.filter(isFile));
  } catch (error) {
    cleanUp();
    throw error;
  } finally {
    release();
  }
}
