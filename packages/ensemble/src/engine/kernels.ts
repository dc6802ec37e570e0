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
  | "dealRows"
  | "describeCut"
  | "dot"
  | "fillHistogram"
  | "findLeaves"
  | "interleave"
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
  | "weighNode",
  Kernel
>;

export type Engine = Kernels<Exports>;

export const openKernels = /* @__PURE__ */ sharedKernels<Exports>(KERNELS);

let own: Engine | undefined;
let tenant: symbol | undefined;

/**
 * Keeps something laid out in this thread's kernels. Jobs of different calls may take turns on a thread, so the
 * result runs `load` again whenever something else has used the memory since.
 */
export function resident<T>(load: (kernels: Engine) => T): () => T {
  const key = Symbol();
  let loaded: T;
  return () => {
    if (tenant === key) return loaded;
    own ??= openKernels();
    tenant = undefined;
    loaded = load(own);
    tenant = key;
    return loaded;
  };
}

/** Sets variables that the kernels export. */
export function setGlobals({ run }: Engine, values: Readonly<Record<string, number>>): void {
  const globals = run as unknown as Record<string, WebAssembly.Global>;
  for (const [name, value] of Object.entries(values)) globals[name].value = value;
}
