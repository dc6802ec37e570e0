// What the report adds to `fit`, for the whole process. The target is at most 8 times the time without it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tablePath, timeCli } from "./measure.mjs";

const TARGET = 8;
const REPEATS = { loans: 5, german: 3, heloc: 3, medium: 1, tall: 1 };

const tables = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(REPEATS);
const folder = mkdtempSync(join(tmpdir(), "scorecard-bench-"));
console.log("| table | --no-report, s | with the report, s | times as long | target | peak MB |");
console.log("| --- | --- | --- | --- | --- | --- |");
try {
  for (const name of tables) {
    const timeFit = (out, ...more) =>
      timeCli(["fit", tablePath(name), "--target", "bad", "--out", join(folder, out), ...more], REPEATS[name]);
    const [bare, full] = [await timeFit("bare", "--no-report"), await timeFit("full")];
    const ratio = full.seconds / bare.seconds;
    const verdict = name === "loans" ? `${TARGET}× ${ratio <= TARGET ? "met" : "missed"}` : "";
    const cells = [
      name,
      bare.seconds.toPrecision(3),
      full.seconds.toPrecision(3),
      `${ratio.toPrecision(2)}×`,
      verdict,
      Math.round(full.megabytes),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
