import { type Kernels, sharedKernels } from "@scorecard/numerics";
import { KERNELS } from "../kernels.generated";

type Kernel = (...numbers: number[]) => number;

/** The functions of assembly/, where each is described. They take addresses and counts. */
export type Exports = Record<
  | "addScaled"
  | "addScore"
  | "clearHistogram"
  | "combineHistograms"
  | "countRows"
  | "sampleRows"
  | "descendHinge"
  | "describeCut"
  | "dot"
  | "fillHistogram"
  | "findLeaves"
  | "interleave"
  | "listMarked"
  | "multiply"
  | "numberSets"
  | "partition"
  | "scanHistogram"
  | "searchNode"
  | "setGradients"
  | "sortDoubles"
  | "sumLosses"
  | "sumRows"
  | "toKernel"
  | "weighNode"
  | "writeDistances",
  Kernel
>;

export type TreeKernels = Kernels<Exports>;

export const openKernels = /* @__PURE__ */ sharedKernels<Exports>(KERNELS);

let own: TreeKernels | undefined;
let owner: symbol | undefined;

/**
 * Keeps something laid out in this thread's kernels. Jobs of different calls may take turns on a thread, so the
 * result runs `load` again whenever something else has used the memory since.
 */
export function cachedLayout<T>(load: (kernels: TreeKernels) => T): () => T {
  const key = Symbol();
  let loaded: T;
  return () => {
    if (owner === key) return loaded;
    own ??= openKernels();
    owner = undefined;
    loaded = load(own);
    owner = key;
    return loaded;
  };
}

/** Sets variables that the kernels export. */
export function setGlobals({ run }: TreeKernels, values: Readonly<Record<string, number>>): void {
  const globals = run as unknown as Record<string, WebAssembly.Global>;
  for (const [name, value] of Object.entries(values)) globals[name].value = value;
}
