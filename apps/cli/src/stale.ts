import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { readTableFile } from "@scorecard/io/node";

const PAGE_MODEL = /<h1>Scorecard report<\/h1><p>Model (\w+)/;
const WORKBOOK_MODEL = /^Scorecard report of model (\w+)$/;

/** The ID of the model that a report is about, or nothing if the file is not a report of ours. */
async function subjectOf(path: string): Promise<string | undefined> {
  if (path.endsWith(".html")) return PAGE_MODEL.exec(await readFile(path, "utf8"))?.[1];
  const { columns } = await readTableFile(path, { sheet: "Contents", headerLine: 1, lenient: true });
  return WORKBOOK_MODEL.exec(columns[0].name)?.[1];
}

/** Removes a folder's report if it is about another model than the one that is now there. Gives what it removed. */
export async function removeStaleReport(folder: string, id: string): Promise<string[]> {
  const removed: string[] = [];
  for (const path of ["report.html", "report.xlsx"].map((name) => join(folder, name)).filter(existsSync)) {
    const subject = await subjectOf(path).catch(() => undefined);
    // The two are written together, so a page that is current spares opening the workbook.
    if (subject === id) break;
    if (subject === undefined) continue;
    await rm(path);
    removed.push(path);
  }
  return removed;
}
