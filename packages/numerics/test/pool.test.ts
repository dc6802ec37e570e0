import { MessageChannel } from "node:worker_threads";
import { afterEach, describe, expect, test, vi } from "vitest";

/** A pool whose workers run the real serving code on this thread, behind real message ports. */
async function setUp(threads, sharing) {
  vi.resetModules();
  vi.stubGlobal("crossOriginIsolated", sharing);
  const { InputError } = await import("@scorecard/runtime");
  const { poolOf } = await import("../src/pool/pool");
  const { commandHandler } = await import("../src/pool/serve");
  const log = { spawned: 0, stopped: 0, commands: [], ran: [] };
  const taskOn = (where) => ({
    name: "test/square",
    start:
      ({ offset = 0, failAt = [], milliseconds = 0 }) =>
      (index) => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
        log.ran.push({ index, where });
        if (failAt.includes(index)) throw new InputError(`Job ${index} failed.`);
        return index * index + offset;
      },
  });
  const pool = poolOf(threads, (onReply, onCrash) => {
    const square = taskOn(++log.spawned);
    const { port1, port2 } = new MessageChannel();
    const handle = commandHandler({ test: async () => ({ square }) }, (reply) => port2.postMessage(reply));
    port2.on("message", (command) => handle(command).catch(onCrash));
    port1.on("message", onReply);
    return {
      post(command) {
        log.commands.push(command);
        port1.postMessage(command);
      },
      stop() {
        log.stopped++;
        port1.close();
      },
    };
  });
  pools.push(pool);
  return { pool, task: taskOn(0), log, InputError };
}

const pools = [];
const squares = (count, offset = 0) => Array.from({ length: count }, (_, i) => i * i + offset);

afterEach(async () => {
  await Promise.all(pools.splice(0).map((pool) => pool.close()));
  vi.unstubAllGlobals();
});

describe.each([
  ["with shared memory", true],
  ["without shared memory", false],
])("a pool %s", (_, sharing) => {
  test.each([1, 2, 5])("of %i threads runs each job once and gives the results in order", async (threads) => {
    const { pool, task, log } = await setUp(threads, sharing);
    const seen = [];
    const results = await pool.map(task, { milliseconds: 4 }, 23, { onResult: (result, i) => (seen[i] = result) });
    expect(results).toEqual(squares(23));
    expect(seen).toEqual(results);
    expect(log.ran).toHaveLength(23);
    expect(new Set(log.ran.map((job) => job.where)).size > 1).toBe(threads > 1);
  });

  test("sends a shared counter only where memory can be shared", async () => {
    const { pool, task, log } = await setUp(2, sharing);
    await pool.map(task, {}, 4);
    expect(log.commands[0].assignment.counter !== undefined).toBe(sharing);
  });

  test("gives its jobs to the workers that it started ahead of them", async () => {
    const { pool, task, log } = await setUp(3, sharing);
    pool.start();
    expect(log.spawned).toBe(2);
    expect(await pool.map(task, {}, 9)).toEqual(squares(9));
    expect(log.spawned).toBe(2);
  });

  test("starts no worker for one job or none", async () => {
    const { pool, task, log } = await setUp(4, sharing);
    expect(await pool.map(task, {}, 0)).toEqual([]);
    expect(await pool.map(task, { offset: 7 }, 1)).toEqual([7]);
    expect(log.spawned).toBe(0);
  });

  test("keeps calls that overlap apart", async () => {
    const { pool, task } = await setUp(3, sharing);
    const calls = [100, 200].map((offset) => pool.map(task, { offset, milliseconds: 5 }, 12));
    expect(await Promise.all(calls)).toEqual([squares(12, 100), squares(12, 200)]);
  });

  test("leaves every job to the workers when asked", async () => {
    const { pool, task, log } = await setUp(3, sharing);
    expect(await pool.map(task, {}, 5, { onWorkers: true })).toEqual(squares(5));
    expect(log.ran.filter((job) => job.where === 0)).toEqual([]);
    const alone = await setUp(1, sharing);
    expect(await alone.pool.map(alone.task, {}, 3, { onWorkers: true })).toEqual(squares(3));
  });

  test("rejects with the earliest failure, in its own class, and stays usable", async () => {
    const { pool, task, InputError } = await setUp(3, sharing);
    const error = await pool.map(task, { failAt: [3, 4, 9] }, 12, { onWorkers: true }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toBe("Job 3 failed.");
    expect(await pool.map(task, {}, 6)).toEqual(squares(6));
  });

  test("stops taking jobs once it is cancelled", async () => {
    const { pool, task, log } = await setUp(2, sharing);
    const stop = new AbortController();
    const options = { signal: stop.signal, onResult: () => stop.abort(new Error("Enough.")) };
    await expect(pool.map(task, { milliseconds: 2 }, 1000, options)).rejects.toThrow("Enough.");
    expect(await pool.map(task, {}, 4, { onWorkers: true })).toEqual(squares(4));
    expect(log.ran.length).toBeLessThan(100);
    await expect(pool.map(task, {}, 2, options)).rejects.toThrow("Enough.");
  });

  test("rejects when a worker lacks the task", async () => {
    const { pool, task } = await setUp(2, sharing);
    const call = pool.map({ ...task, name: "test/absent" }, {}, 2, { onWorkers: true });
    await expect(call).rejects.toThrow("does not serve the task test/absent");
  });

  test("rejects what is running when it is closed, and stops its workers", async () => {
    const { pool, task, log } = await setUp(3, sharing);
    const call = expect(pool.map(task, { milliseconds: 2 }, 1000)).rejects.toThrow("closed");
    await pool.close();
    await call;
    expect(log.stopped).toBe(2);
  });
});
