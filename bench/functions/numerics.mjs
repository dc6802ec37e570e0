import * as numerics from "../../packages/numerics/dist/index.js";
import { createNodePool } from "../../packages/numerics/dist/node.js";

const random = numerics.createRandom(1);

/** An entry for a function of a column's values, and of each row's position. */
const onValues =
  (call) =>
  ({ number: { values } }) => {
    const [copy, rows] = [values.slice(), numerics.range(values.length)];
    return () => call(values, copy, rows);
  };

export const overRows = {
  rankValues: onValues(numerics.rankValues),
  sum: onValues(numerics.sum),
  meanOf: onValues(numerics.meanOf),
  dot: onValues((values, copy) => numerics.dot(values, copy)),
  addScaled: onValues((values, copy) => numerics.addScaled(copy, 0.5, values)),
  sumOf: onValues((values, copy) => numerics.sumOf([values, copy])),
  concatenate: onValues((values, copy) => numerics.concatenate([values, copy])),
  pick: onValues((values, _, rows) => numerics.pick(values, rows)),
  range: onValues(({ length }) => numerics.range(length)),
  rowsOf: onValues((values) => numerics.rowsOf(values, 100, Math.floor(values.length / 100))),
  shuffle: onValues((_, copy) => numerics.shuffle(copy, random)),
  slabAllocator: onValues(({ length }) => numerics.slabAllocator(Float64Array, length)(length)),
  allocate: onValues(({ length }) => numerics.allocate(Float64Array, length)),
};

const TASK = { name: "bench/task", start: () => (index) => index };

/** A WebAssembly module with nothing but a memory of one page: its own, or a shared one that it is given. */
const moduleOf = (memory) => Buffer.from(`0061736d01000000${memory}070a01066d656d6f72790200`, "hex").toString("base64");
const [OWN, SHARED] = ["0503010001", "02120103656e76066d656d6f7279020301808004"].map(moduleOf);

// `serveTasks`, `serveWebTasks` and `createWebPool` need a worker or a browser: bench/demo.mjs times them at work.
export const perCall = {
  bisect: () => () => numerics.bisect(0, 1000, (at) => at * at >= 5000),
  nextUp: () => () => numerics.nextUp(2.5),
  normalTail: () => () => numerics.normalTail(2.5),
  studentTail: () => () => numerics.studentTail(2.5, 1000),
  chiSquareTail: () => () => numerics.chiSquareTail(30, 20),
  fTail: () => () => numerics.fTail(1.5, 20, 1000),
  betaTails: () => () => numerics.betaTails(0.04, 48.5, 952.5),
  normalQuantile: () => () => numerics.normalQuantile(0.975),
  studentQuantile: () => () => numerics.studentQuantile(0.975, 1000),
  chiSquareQuantile: () => () => numerics.chiSquareQuantile(0.95, 1),
  createRandom: () => () => numerics.createRandom(1),
  binomial: () => () => numerics.binomial(50, 0.2, random),
  ready: () => () => numerics.ready(1).next(),
  runNow: () => () => numerics.runNow(numerics.ready(1)),
  runWith: () => () => numerics.runWith(numerics.ready(1)),
  pause: () => () => numerics.runNow(numerics.pause({ stage: "", done: 0, total: 1 })),
  "jobs, 100": () => () => numerics.runWith(numerics.jobs(TASK, {}, 100), { pool: numerics.INLINE }),
  teamTask: () => () => numerics.teamTask("bench/task", TASK.start),
  startTeam: () => () => numerics.startTeam(undefined, 1, TASK, {}, () => {}).run(1),
  yieldToEventLoop: () => numerics.yieldToEventLoop,
  lazyKernels: () => () => numerics.lazyKernels(OWN)(),
  sharedKernels: () => () => numerics.sharedKernels(SHARED)(),
  createWebPool: () => () => numerics.createWebPool(() => {}, 2).close(),
  createNodePool: () => () => createNodePool("unused.js", 2).close(),
};
