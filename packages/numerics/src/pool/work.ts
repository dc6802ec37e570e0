import { TIME_SLICE_MS, yieldToEventLoop } from "./jobs";
import type { Context, Progress, Task } from "./task";

/**
 * A computation that pauses wherever it could use threads or be cancelled, so that the synchronous and the
 * asynchronous calls share one body. It yields a function of the context, and resumes with that function's result.
 */
export type Work<T, C = Context> = Generator<(context: C) => unknown, T, unknown>;

/** Runs a task's jobs, on the pool if there is one, and gives their results in order. A `stage` reports progress. */
export function* jobs<I, O>(task: Task<I, O>, input: I, count: number, stage?: string): Work<O[]> {
  return (yield ({ pool, signal, onProgress }) => {
    let done = 0;
    const onResult = (): unknown => stage && onProgress?.({ stage, done: ++done, total: count });
    if (pool) return pool.map(task, input, count, { signal, onResult });
    const run = task.start(input);
    return Array.from({ length: count }, (_, index) => run(index));
  }) as O[];
}

/** Work that is already done. */
export function* ready<T>(value: T): Work<T> {
  return (yield () => value) as T;
}

let lastYield = 0;

/** Reports progress from a long loop on this thread, and now and then lets a cancellation through. */
export function* pause(progress?: Progress): Work<void> {
  yield ({ pool, onProgress }) => {
    if (progress) onProgress?.(progress);
    if (!pool || performance.now() - lastYield < TIME_SLICE_MS) return;
    lastYield = performance.now();
    return yieldToEventLoop();
  };
}

export function runNow<T, C = Context>(work: Work<T, C>, context = {} as C): T {
  let turn = work.next();
  try {
    while (!turn.done) turn = work.next(turn.value(context));
    return turn.value;
  } finally {
    work.return(undefined as T);
  }
}

/** Work that fails or is cancelled is closed, so its `finally` blocks run. */
export async function runWith<T, C = Context>(
  work: Work<T, C>,
  context = {} as C & Pick<Context, "signal">,
): Promise<T> {
  let turn = work.next();
  try {
    while (!turn.done) {
      context.signal?.throwIfAborted();
      turn = work.next(await turn.value(context));
    }
    return turn.value;
  } finally {
    work.return(undefined as T);
  }
}
