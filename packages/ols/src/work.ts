import type { Context, Task } from "@scorecard/numerics";

/**
 * A computation that pauses wherever it could use threads or be cancelled, so that the synchronous and the
 * asynchronous calls share one body. It yields a function of the context, and resumes with that function's result.
 */
export type Work<T> = Generator<(context: Context) => unknown, T, unknown>;

/** Runs a task's jobs, on the pool if there is one, and gives their results in order. */
export function* jobs<I, O>(task: Task<I, O>, input: I, count: number, stage: string): Work<O[]> {
  return (yield ({ pool, signal, onProgress }) => {
    let done = 0;
    const onResult = (): void => onProgress?.({ stage, done: ++done, total: count });
    if (pool && count > 1) return pool.map(task, input, count, { signal, onResult });
    const run = task.start(input);
    return Array.from({ length: count }, (_, index) => run(index));
  }) as O[];
}

/** Work that is already done. */
export function* ready<T>(value: T): Work<T> {
  return (yield () => value) as T;
}

export function runNow<T>(work: Work<T>): T {
  let turn = work.next();
  while (!turn.done) turn = work.next(turn.value({}));
  return turn.value;
}

/** How long work goes on before it lets events, such as a cancellation, through. */
const BREATH_MS = 50;

export async function runWith<T>(work: Work<T>, context: Context = {}): Promise<T> {
  let rested = performance.now();
  let turn = work.next();
  while (!turn.done) {
    if (context.signal && performance.now() - rested > BREATH_MS) {
      await new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
      rested = performance.now();
    }
    context.signal?.throwIfAborted();
    turn = work.next(await turn.value(context));
  }
  return turn.value;
}
