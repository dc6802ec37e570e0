const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The user stopped a job that had something to clear up first. */
export class Interrupted extends Error {}

/** Runs a job that Ctrl-C aborts, so that it can cancel its query and disconnect. A second Ctrl-C ends the process. */
export async function interruptible<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void =>
    controller.abort(new Interrupted("Interrupted. Any running query was cancelled, and nothing was written."));
  for (const name of SIGNALS) process.once(name, stop);
  try {
    return await job(controller.signal).finally(() => controller.signal.throwIfAborted());
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}
