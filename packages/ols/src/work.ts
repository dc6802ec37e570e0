import type { Context, Task } from "@scorecard/numerics";

/**
 * A computation that pauses wherever it could use threads or be cancelled, so that the synchronous and the
 * asynchronous calls share one body. It yields a function of the context, and resumes with that function's result.
 */
export type Work<T> = Generator<(context: Context) => unknown, T, unknown>;

/** Runs a task's jobs, on the pool if there is one, and gives their results in order. */
export function* jobs<I, O>(task: Task<I, O>, input: I, count: number): Work<O[]> {
  return (yield ({ pool, signal }) => {
    if (pool) return pool.map(task, input, count, { signal });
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

export async function runWith<T>(work: Work<T>, context: Context = {}): Promise<T> {
  let turn = work.next();
  while (!turn.done) {
    context.signal?.throwIfAborted();
    turn = work.next(await turn.value(context));
  }
  return turn.value;
}
