import type { InputError } from "@scorecard/runtime";
import { type Command, type Reply, runJobs } from "./jobs";
import type { Task } from "./task";

/** For each package name, a loader of its `/tasks` entry. A worker loads only what it is asked to run. */
export type TaskModules = Readonly<Record<string, () => Promise<object>>>;

/** The worker's side of the pool: gives the function that takes each message. */
export function commandHandler(
  modules: TaskModules,
  post: (reply: Reply) => void,
): (command: Command) => Promise<void> {
  const live = new Set<number>();
  return async (command) => {
    const { id } = command;
    if ("cancel" in command) return void live.delete(id);
    live.add(id);
    const [owner, name] = command.task.split("/");
    const task = ((await modules[owner]?.()) as Record<string, Task<unknown, unknown>> | undefined)?.[name];
    if (!task) throw new Error(`This worker does not serve the task ${command.task}.`);
    await runJobs(
      task,
      command.assignment,
      (ended) => {
        const error = "error" in ended ? (ended.error as InputError) : undefined;
        post({ ...ended, id, errorName: error?.name, option: error?.option, about: error?.about });
      },
      () => !live.has(id),
    );
    live.delete(id);
  };
}
