import { poolOf } from "./pool";
import { commandHandler, type TaskModules } from "./serve";
import type { Pool } from "./task";

/** A pool of Web Workers, each of which calls `serveWebTasks`. Without shared memory, inputs are copied to them. */
export function createWebPool(start: () => Worker, threads: number = navigator.hardwareConcurrency): Pool {
  return poolOf(threads, (onReply, onCrash) => {
    const worker = start();
    worker.onmessage = (event) => onReply(event.data);
    worker.onerror = (event) => onCrash(new Error(event.message ?? "A worker could not be started."));
    return { post: (command) => worker.postMessage(command), stop: () => worker.terminate() };
  });
}

/** Makes this Web Worker serve a pool. */
export function serveWebTasks(modules: TaskModules): void {
  const handle = commandHandler(modules, (reply) => self.postMessage(reply));
  self.onmessage = (event) => handle(event.data).catch(reportError);
}
