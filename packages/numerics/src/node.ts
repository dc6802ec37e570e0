import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { poolOf } from "./pool/pool";
import { commandHandler, type TaskModules } from "./pool/serve";
import type { Pool } from "./pool/task";

/** A pool of worker threads. `entry` is a module that calls `serveTasks`. */
export function createNodePool(entry: URL | string, threads: number = availableParallelism()): Pool {
  return poolOf(threads, (onReply, onCrash) => {
    const worker = new Worker(entry, { execArgv: [] }).on("message", onReply).on("error", onCrash);
    return {
      post: (command) => worker.postMessage(command),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  });
}

/** Makes this worker thread serve a pool. */
export function serveTasks(modules: TaskModules): void {
  parentPort?.on(
    "message",
    commandHandler(modules, (reply) => parentPort?.postMessage(reply)),
  );
}
