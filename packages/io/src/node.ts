import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Context } from "@scorecard/numerics";
import type { Given } from "@scorecard/runtime";
import { type Table, tableFrom } from "@scorecard/table";
import type { readFields } from "./read-options";

/** Reads a plain comma-separated file. */
export async function readTableFile(
  path: string,
  _options: Given<typeof readFields>,
  _context?: Context,
): Promise<Table> {
  const [header, ...rows] = (await readFile(path, "utf8"))
    .trimEnd()
    .split(/\r?\n/)
    .map((line) =>
      line.includes('"')
        ? line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replace(/^"|"$/g, ""))
        : line.split(","),
    );
  const cells = (j: number): unknown[] => {
    const texts = rows.map((row) => row[j] || null);
    return texts.every((text) => Number.isFinite(Number(text))) ? texts.map((text) => text && Number(text)) : texts;
  };
  return tableFrom(Object.fromEntries(header.map((name, j) => [name, cells(j)])));
}

/** Writes every file beside its place, then moves them all in. */
export async function writeFiles(files: Readonly<Record<string, string | Uint8Array>>): Promise<void> {
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.partial`, contents);
  }
  for (const path of Object.keys(files)) await rename(`${path}.partial`, path);
}
