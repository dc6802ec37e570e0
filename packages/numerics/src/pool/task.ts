/**
 * Work that splits into numbered jobs. `start` runs once on each thread that takes part, and what it returns runs
 * each job. A job's result must depend on the input and its index alone. Both cross threads by structured clone.
 * On a pool, a job may give a promise of its result.
 */
export interface Task<I, O> {
  /** `package/export`: a worker finds the task under that export of the package's `/tasks` entry. */
  readonly name: string;
  start(input: I): (index: number) => O;
}

export interface MapOptions<O> {
  readonly signal?: AbortSignal;
  /** Called on this thread as each job ends, in no fixed order. */
  readonly onResult?: (result: O, index: number) => void;
  /** Leaves every job to the workers, if there are any, so that this thread is free for other work. */
  readonly onWorkers?: boolean;
}

export interface Pool {
  /** The calling thread, which works too, and the workers. */
  readonly threads: number;
  /** Runs jobs 0 … `count` − 1 and gives their results in that order. A failure rejects with the earliest job's. */
  map<I, O>(task: Task<I, O>, input: I, count: number, options?: MapOptions<Awaited<O>>): Promise<Awaited<O>[]>;
  /** Starts the workers now, ahead of their first job. */
  start?(): void;
  /** Has the workers that are running load a task's code now, ahead of its first job. */
  preload?(task: Pick<Task<unknown, unknown>, "name">): void;
  close(): Promise<void>;
}

export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** How a long job runs. None of it changes the result. */
export interface Context {
  readonly pool?: Pool;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
