import { createReadStream, existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { pipeline } from "node:stream";
import type { Context, Pool } from "@scorecard/numerics";
import { damagedGzip, type Folder, isGzip, type SeekableFile, seekableOnDisk } from "../input/bytes";
import type { ReadOptions, ReadPlan } from "../input/options";
import { THREADED_BYTES } from "../input/raw-table";
import type { ReadTable } from "../read/build-table";
import { type Bytes, readTable } from "../read/read-table";
import { scanPart } from "../read/scan";
import { type ScoreTableOptions, type Scoring, scoreTable } from "../score/score-table";
import { protectInput } from "./inputs";
import { freeMemory } from "./memory";

const CHUNK_BYTES = 2 ** 20;

function seekableFile(path: string, { size, mtimeMs }: Stats): SeekableFile {
  protectInput(path);
  return seekableOnDisk({ path, size, mtimeMs });
}

/** zlib unpacks a megabyte at a time on another thread, where a DecompressionStream takes a turn of the loop for 16 KB. */
async function* gunzipFile(path: string): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import("node:zlib");
  try {
    yield* pipeline(
      createReadStream(path, { highWaterMark: CHUNK_BYTES }),
      createGunzip({ chunkSize: CHUNK_BYTES }),
      () => {},
    );
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith("Z_") ? damagedGzip(path) : error;
  }
}

function folderAt(path: string): Folder {
  const found = readdirSync(path, { recursive: true, encoding: "utf8" }).map(
    (name) => [name, statSync(join(path, name), { throwIfNoEntry: false })] as const,
  );
  return new Map(
    found.flatMap(([name, stats]) =>
      stats?.isFile() ? [[name.replaceAll(sep, "/"), seekableFile(join(path, name), stats)]] : [],
    ),
  );
}

/** The bytes of a file, a folder, a pipe, or standard input for "-", with its name and the memory that is free. */
function openPath(path: string): { bytes: Bytes; plan: ReadPlan } {
  const plan = { name: path === "-" ? "standard input" : path, memory: freeMemory() };
  if (path === "-") {
    protectInput(path);
    return { bytes: process.stdin, plan };
  }
  const stats = statSync(path);
  if (!stats.isFile()) return { bytes: stats.isDirectory() ? folderAt(path) : createReadStream(path), plan };
  const file = seekableFile(path, stats);
  return { bytes: isGzip(file.read(0, 2)) ? gunzipFile(path) : file, plan };
}

/** Starts a pool's workers if a file is long enough to be read on threads, so that they are ready for it. */
export function startReaders(pool: Pool, path: string): void {
  // Text packs to under a quarter of its size.
  if (!existsSync(path) || statSync(path).size * (path.endsWith(".gz") ? 4 : 1) <= THREADED_BYTES) return;
  pool.start?.();
  pool.preload?.(scanPart);
}

/** Reads a file in any format, a folder of Parquet parts, or standard input for "-". */
export async function readTableFile(path: string, options: ReadOptions = {}, context?: Context): Promise<ReadTable> {
  const { bytes, plan } = openPath(path);
  return readTable(bytes, { ...plan, ...options }, context);
}

/** Scores a file, or standard input for "-", with a saved model. Pass the result's `bytes` to `writeFiles`. */
export async function scoreFile(
  saved: string,
  path: string,
  options?: ScoreTableOptions,
  context?: Context,
): Promise<Scoring> {
  const { bytes, plan } = openPath(path);
  return scoreTable(saved, bytes, { ...plan, ...options }, context);
}
