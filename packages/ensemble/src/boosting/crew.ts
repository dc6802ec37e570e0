// A split takes microseconds, which is far less than a message between threads. So for the length of a fit, the
// pool's workers watch counters in shared memory. The leader never waits for one to arrive: what is not taken, it does.
import { allocate, type Pool, type Task } from "@scorecard/numerics";
import { openKernels } from "../engine/kernels";
import type { Board } from "./board";
import { pieceWorker } from "./pieces";

/** Places among the signals, a cache line apart. Thread t's count of untaken pieces is at `QUEUE + t × LINE`. */
const LINE = 16;
const [STOPPED, DONE, SLEEPERS, QUEUE] = [0, LINE, LINE * 2, LINE * 3];
/** How often a thread looks before it sleeps: some tens of microseconds. */
const SPINS = 20_000;
const WORKER_NAP_MS = 20;
const LEADER_NAP_MS = 0.05;
/** A leader that has waited this much longer than it has worked has workers with no core of their own. */
const STALL_MS = 1;
/** It then works alone for this many times as long. */
const BACK_OFF = 12;
/** A browser's main thread may not sleep. */
const CAN_SLEEP = typeof document === "undefined";

interface Muster {
  readonly memory: WebAssembly.Memory;
  readonly board: Board;
  readonly signals: Int32Array;
  readonly threads: number;
}

/** Does this thread's own pieces, whose memory its cache holds from last time, and then any that others have left. */
function takePieces(signals: Int32Array, thread: number, threads: number, work: (piece: number) => void): void {
  let done = 0;
  for (let turn = 0; turn < threads; turn++) {
    const owner = (thread + turn) % threads;
    const queue = QUEUE + owner * LINE;
    while (Atomics.load(signals, queue) > 0) {
      const left = Atomics.sub(signals, queue, 1);
      if (left <= 0) break;
      work(owner + (left - 1) * threads);
      done++;
    }
  }
  Atomics.add(signals, DONE, done);
}

export const joinCrew: Task<Muster, void> = {
  name: "ensemble/joinCrew",
  start:
    ({ memory, board, signals, threads }) =>
    (index) => {
      const thread = index + 1;
      const queue = QUEUE + thread * LINE;
      try {
        const work = pieceWorker(openKernels(memory), board);
        for (let idle = 0; !Atomics.load(signals, STOPPED); idle++) {
          const left = Atomics.load(signals, queue);
          if (left > 0) {
            takePieces(signals, thread, threads, work);
            idle = 0;
          } else if (idle > SPINS) {
            Atomics.add(signals, SLEEPERS, 1);
            Atomics.wait(signals, queue, left, WORKER_NAP_MS);
            Atomics.sub(signals, SLEEPERS, 1);
          }
        }
      } finally {
        Atomics.store(signals, STOPPED, 1);
      }
    },
};

export interface Crew {
  /** Does pieces 0 … `count` − 1 of the order on the board. */
  run(count: number): void;
  dismiss(): void;
}

/** A crew of the calling thread, which does each piece by `work`, and `threads` − 1 of the pool's workers. */
export function hireCrew(pool: Pool | undefined, muster: Omit<Muster, "signals">, work: (piece: number) => void): Crew {
  const { threads } = muster;
  const signals = allocate(Int32Array, QUEUE + threads * LINE);
  const leave = new AbortController();
  const wake = (): void => {
    for (let thread = 1; thread < threads; thread++) Atomics.notify(signals, QUEUE + thread * LINE);
  };
  let failure: unknown;
  pool?.map(joinCrew, { ...muster, signals }, threads - 1, { onWorkers: true, signal: leave.signal }).catch((error) => {
    failure = error;
  });

  let stall = 0;
  let aloneUntil = 0;

  function share(count: number, started: number): void {
    Atomics.store(signals, DONE, 0);
    for (let thread = threads - 1; thread >= 0; thread--) {
      Atomics.store(signals, QUEUE + thread * LINE, Math.ceil((count - thread) / threads));
    }
    if (Atomics.load(signals, SLEEPERS) > 0) wake();
    const woken = performance.now();
    takePieces(signals, 0, threads, work);
    const worked = performance.now() - woken;
    for (let idle = 0, done = 0; done < count; idle++, done = Atomics.load(signals, DONE)) {
      if (idle < SPINS) continue;
      if (Atomics.load(signals, STOPPED)) throw new Error("A worker failed while boosting.");
      if (CAN_SLEEP) Atomics.wait(signals, DONE, done, LEADER_NAP_MS);
    }
    const now = performance.now();
    stall = Math.max(0, stall + (now - started - worked) - worked);
    if (stall > STALL_MS) [aloneUntil, stall] = [now + stall * BACK_OFF, 0];
  }

  return {
    run(count) {
      if (failure) throw failure;
      const now = threads > 1 && count > 1 ? performance.now() : 0;
      if (now > aloneUntil) share(count, now);
      else for (let piece = 0; piece < count; piece++) work(piece);
    },
    dismiss() {
      Atomics.store(signals, STOPPED, 1);
      if (threads > 1) wake();
      leave.abort();
    },
  };
}
