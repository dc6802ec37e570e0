import type { Context } from "@scorecard/numerics";
import { type ScoreTableOptions, type Scoring, scoreTable } from "../score/score-table";
import { openFile } from "./read-file";

/** Scores a file, or standard input for "-", with a saved model. Pass the result's `bytes` to `writeFiles`. */
export function scoreFile(
  saved: string,
  path: string,
  options?: ScoreTableOptions,
  context?: Context,
): Promise<Scoring> {
  const { chunks, plan } = openFile(path);
  return scoreTable(saved, chunks, { ...plan, ...options }, context);
}
