import type { Progress } from "@scorecard/numerics";

/** What is shown while no stage is under way. */
const BETWEEN_STAGES = "Working";
const ERASE = "\r\x1b[K";

interface ProgressLine {
  show(progress: Progress): void;
  /** Makes way for a line of text. Progress then goes on below it. */
  clear(): void;
  end(): void;
}

/** More steps than this are blocks of work, whose count says nothing. */
const MOST_COUNTED = 20;

function textOf({ stage, done, total }: Progress): string {
  if (total > MOST_COUNTED) return `${stage}: ${Math.floor((100 * done) / total)}%`;
  return total > 1 ? `${stage}: ${done} of ${total}` : stage;
}

/** In a log, progress is a line now and then. */
function inLog(): ProgressLine {
  let shownAt = performance.now();
  return {
    show(progress) {
      if (performance.now() - shownAt < 1000) return;
      shownAt = performance.now();
      process.stderr.write(`${textOf(progress)}\n`);
    },
    clear() {},
    end() {},
  };
}

/**
 * On a terminal it is one line, with the seconds so far. A stage may hold the thread for long, so each is shown as it
 * starts and taken down as it ends.
 */
function onTerminal(): ProgressLine {
  let [stage, text, drawnAt, isOver] = [BETWEEN_STAGES, BETWEEN_STAGES, 0, false];
  const draw = (): void => {
    drawnAt = performance.now();
    const line = drawnAt < 2000 ? text : `${text} (${Math.floor(drawnAt / 1000)} s)`;
    // A line that wraps could not be erased.
    process.stderr.write(ERASE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
  const timer = setInterval(draw, 500).unref();
  const clear = (): void => void (isOver || process.stderr.write(ERASE));
  draw();
  return {
    show(progress) {
      const [before, isDone] = [stage, progress.done === progress.total];
      [stage, text] = isDone ? [BETWEEN_STAGES, BETWEEN_STAGES] : [progress.stage, textOf(progress)];
      if (!isOver && (stage !== before || performance.now() - drawnAt > 100)) draw();
    },
    clear,
    end() {
      clear();
      clearInterval(timer);
      isOver = true;
    },
  };
}

/** Shows a command's progress on standard error. */
export const progressLine = (): ProgressLine => (process.stderr.isTTY ? onTerminal() : inLog());
