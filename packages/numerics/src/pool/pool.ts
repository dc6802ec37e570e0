import { InputError, OptionError } from "@scorecard/runtime";
import { allocate, CAN_SHARE } from "../memory";
import { type Command, type JobResult, type Reply, runJobs } from "./jobs";
import type { MapOptions, Pool, Task } from "./task";

/** A started worker, of Node or of a browser. */
export interface Thread {
  post(command: Command): void;
  /** Tells whether work is under way, so that an idle worker does not keep a process alive. */
  setBusy?(busy: boolean): void;
  stop(): unknown;
}

export type Spawn = (onReply: (reply: Reply) => void, onCrash: (error: unknown) => void) => Thread;

interface Call {
  receive(ended: JobResult): void;
  fail(error: unknown): void;
}

/** A clone of an error loses its class, and callers tell the user's mistakes from faults by it. */
function revive(reply: Reply): JobResult {
  if (!("error" in reply)) return reply;
  const Kind = [InputError, OptionError].find((kind) => new kind("").name === reply.errorName);
  return Kind
    ? { index: reply.index, error: new Kind((reply.error as Error).message, reply.option, reply.about) }
    : reply;
}

/** A pool of the calling thread and `threads` − 1 workers, which start when first needed. */
export function poolOf(threads: number, spawn: Spawn): Pool {
  const calls = new Map<number, Call>();
  let workers: Thread[] = [];
  let lastId = 0;

  async function close(reason: unknown = new Error("The pool was closed.")): Promise<void> {
    for (const call of calls.values()) call.fail(reason);
    const stopping = workers.map((worker) => worker.stop());
    workers = [];
    await Promise.all(stopping);
  }

  const workerOf = (thread: number): Thread =>
    (workers[thread - 1] ??= spawn((reply) => calls.get(reply.id)?.receive(revive(reply)), close));

  function map<I, O>(
    task: Task<I, O>,
    input: I,
    count: number,
    options: MapOptions<Awaited<O>> = {},
  ): Promise<Awaited<O>[]> {
    const { signal, onResult, onWorkers } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (count === 0) return resolve([]);
      const id = ++lastId;
      // Thread 0 is this one.
      const first = onWorkers && threads > 1 ? 1 : 0;
      const used = Math.min(threads - first, count);
      const counter = CAN_SHARE && used > 1 ? allocate(Int32Array, 1) : undefined;
      const results = new Array<JobResult>(count);
      let settled = 0;

      const abort = (): void => call.fail(signal?.reason);
      const end = (): void => {
        calls.delete(id);
        signal?.removeEventListener("abort", abort);
        for (const worker of workers) worker.setBusy?.(calls.size > 0);
      };
      const call: Call = {
        fail(error) {
          if (counter) Atomics.store(counter, 0, count);
          for (const worker of workers) worker.post({ id, cancel: true });
          end();
          reject(error);
        },
        receive(ended) {
          results[ended.index] = ended;
          try {
            if ("result" in ended) onResult?.(ended.result as Awaited<O>, ended.index);
          } catch (error) {
            return call.fail(error);
          }
          for (; results[settled]; settled++) {
            const next = results[settled];
            if ("error" in next) return call.fail(next.error);
          }
          if (settled < count) return;
          end();
          resolve(results.map((each) => (each as { result: Awaited<O> }).result));
        },
      };
      calls.set(id, call);
      signal?.addEventListener("abort", abort);

      const assignment = { input, count, counter, threads: used };
      for (let thread = 1; thread < first + used; thread++) {
        const worker = workerOf(thread);
        worker.setBusy?.(true);
        worker.post({ id, task: task.name, assignment: { ...assignment, thread: thread - first } });
      }
      if (first > 0) return;
      void runJobs(task as Task<unknown, unknown>, { ...assignment, thread: 0 }, call.receive, () => !calls.has(id));
    });
  }

  function preload({ name }: { readonly name: string }): void {
    const assignment = { input: undefined, count: 0, thread: 0, threads: 1 };
    for (const worker of workers) worker.post({ id: ++lastId, task: name, assignment });
  }

  function start(): void {
    for (let thread = 1; thread < threads; thread++) workerOf(thread).setBusy?.(calls.size > 0);
  }

  return { threads, map, start, preload, close: () => close() };
}

/** The pool of the calling thread alone: what runs when a caller passes none. */
export const INLINE: Pool = /* @__PURE__ */ poolOf(1, () => {
  throw new Error("A pool of one thread starts no worker.");
});
