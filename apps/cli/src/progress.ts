import type { Progress } from "@scorecard/numerics";

/** Shows progress on standard error: in place on a terminal, and as an occasional line in a log. */
export function progressLine(): { show(progress: Progress): void; clear(): void } {
  const live = process.stderr.isTTY;
  let shownAt = performance.now();
  let dirty = false;
  return {
    show({ stage, done, total }) {
      if (performance.now() - shownAt < (live ? 100 : 1000)) return;
      shownAt = performance.now();
      const text = total > 1 ? `${stage}: ${done} of ${total}` : stage;
      process.stderr.write(live ? `\r\x1b[K${text}` : `${text}\n`);
      dirty = live;
    },
    clear() {
      if (dirty) process.stderr.write("\r\x1b[K");
      dirty = false;
    },
  };
}
