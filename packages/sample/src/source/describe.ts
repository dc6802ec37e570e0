import { type Context, sum } from "@scorecard/numerics";
import { hexOf } from "@scorecard/runtime";
import { type Outcomes, readingOf, type Sample, unusableReason } from "@scorecard/table";
import { sumsOf, tallyRows } from "@scorecard/woe/parts";
import { hashLevels } from "./fingerprint";
import { overChunks } from "./parallel";
import type { Description } from "./source";
import * as tasks from "./tasks";

export const totalOf = (outcomes: Outcomes): Description["total"] =>
  sumsOf(tallyRows(new Int32Array(outcomes.bad.length), 1, outcomes));

export async function describe(context: Context, sample: Sample): Promise<Description> {
  const { rows, weights, shares, target } = sample;
  // The stratum of a share depends on the rows beside it, so the share is hashed in its place.
  const bad = shares ? new Uint8Array(rows) : sample.bad;
  const columns = [
    ...sample.columns,
    ...(weights ? [{ name: "", type: "number", values: weights.values } as const] : []),
    ...(shares ? [{ name: "\0", type: "number", values: shares.values } as const] : []),
  ];
  const levelHashes = sample.columns.map(hashLevels);
  const hashes = await overChunks(context, tasks.fingerprint, { columns, levelHashes, bad }, rows, 2 * columns.length);
  return {
    target,
    weights: weights?.kind,
    columns: sample.columns.map((column) => {
      const { name, type, description } = column;
      return { name, type, description, unusable: unusableReason(column), reading: readingOf(column) };
    }),
    total: totalOf(sample),
    spread: shares?.spread,
    dataHash: hexOf([0, 1].map((word) => sum(hashes.map((hash) => hash[word])))),
  };
}
