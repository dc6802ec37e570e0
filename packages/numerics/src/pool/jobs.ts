import type { Task } from "./task";

/** How long a thread works before it lets messages, progress and cancelling through. */
export const TIME_SLICE_MS = 25;

/** One thread's part of a task. */
export interface Assignment {
  readonly input: unknown;
  readonly count: number;
  /** With shared memory, threads take the next job from this counter. Without, each takes every `threads`-th. */
  readonly counter?: Int32Array;
  readonly thread: number;
  readonly threads: number;
}

export type JobResult =
  { readonly index: number; readonly result: unknown } | { readonly index: number; readonly error: unknown };

export type Command =
  | { readonly id: number; readonly task: string; readonly assignment: Assignment }
  | { readonly id: number; readonly cancel: true };

export type Reply = JobResult & {
  readonly id: number;
  readonly errorName?: string;
  readonly option?: string;
  readonly about?: string;
};

/** Lets messages, timers and a cancellation reach this thread. */
export const yieldToEventLoop = (): Promise<unknown> =>
  new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));

/** Runs jobs until none is left or `stopped` says so. The calling thread and the workers all run this. */
export async function runJobs(
  task: Task<unknown, unknown>,
  { input, count, counter, thread, threads }: Assignment,
  report: (ended: JobResult) => void,
  stopped: () => boolean,
): Promise<void> {
  let run: ((index: number) => unknown) | undefined;
  let lastYield = performance.now();
  for (let turn = 0; !stopped(); turn++) {
    const index = counter ? Atomics.add(counter, 0, 1) : thread + turn * threads;
    if (index >= count) return;
    try {
      run ??= task.start(input);
      const result = run(index);
      report({ index, result: result instanceof Promise ? await result : result });
    } catch (error) {
      return report({ index, error });
    }
    if (performance.now() - lastYield > TIME_SLICE_MS) {
      await yieldToEventLoop();
      lastYield = performance.now();
    }
  }
}
