import { fstatSync, writeFileSync } from "node:fs";
import { reportFailure } from "./failure";

/** Makes every failed or short write to standard output end the run with status 1. */
export function guardStandardOutput(): void {
  // Node writes to a file with one system call, and does not look at how much of the chunk that took.
  // Node's realpath reads the last plain stat, and after that of a pipe follows no link, so no linked driver would load.
  if (fstatSync(1, { bigint: true }).isFile()) {
    process.stdout._write = (chunk, _, done) => {
      try {
        writeFileSync(1, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    };
  }
  process.stdout.on("error", (error) => {
    // A reader such as `head` that closes the pipe has all that it wants.
    process.exit(error.code === "EPIPE" ? 0 : reportFailure(Object.assign(error, { path: "standard output" })));
  });
}
