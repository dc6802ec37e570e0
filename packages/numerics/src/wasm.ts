import { InputError } from "@scorecard/runtime";

const PAGE = 65_536;
const MAX_PAGES = 65_536;
/**
 * Enough for most jobs, and free until it is written to. To grow a memory that is not shared detaches its buffer, after
 * which V8 checks for that in every loop over a typed array on the thread, and those take half as long again.
 */
const FIRST_PAGES = 256;

/** Compiled AssemblyScript with a scratch memory that belongs to this thread. */
export interface Kernels<E> {
  readonly run: E;
  readonly memory: WebAssembly.Memory;
  /**
   * Lays out blocks of the given sizes in bytes, each aligned for SIMD, and returns their addresses with the
   * memory. It overwrites the last layout and may detach earlier views, so never keep either across an `await`.
   */
  reserve<K extends string>(bytes: Record<K, number>): { at: Record<K, number>; buffer: ArrayBuffer };
}

/** Gives a function that instantiates the kernels on first use. `base64` comes from scripts/build-kernels.mjs. */
export function lazyKernels<E>(base64: string): () => Kernels<E> {
  let kernels: Kernels<E> | undefined;
  return () => {
    kernels ??= instantiate(compile(base64), new WebAssembly.Memory({ initial: FIRST_PAGES }));
    return kernels;
  };
}

/**
 * For kernels built with `--sharedMemory`. Each call of the result makes an instance, on a new memory
 * or on the `memory` of another thread's. A page that is not isolated may make such a memory, but not send it.
 */
export function sharedKernels<E>(base64: string): (memory?: WebAssembly.Memory) => Kernels<E> {
  let module: WebAssembly.Module | undefined;
  return (memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true })) => {
    module ??= compile(base64);
    return instantiate(module, memory);
  };
}

function compile(base64: string): WebAssembly.Module {
  const text = atob(base64);
  const code = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) code[i] = text.charCodeAt(i);
  return new WebAssembly.Module(code);
}

function instantiate<E>(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernels<E> {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return {
    run: exports as E,
    memory,
    reserve<K extends string>(bytes: Record<K, number>) {
      const at = {} as Record<K, number>;
      // The module's own constants lie in the first page.
      let end = PAGE;
      for (const name of Object.keys(bytes) as K[]) {
        at[name] = end;
        end += Math.ceil(bytes[name] / 64) * 64;
      }
      if (end > PAGE * MAX_PAGES) {
        throw new InputError(
          `This job needs ${(end / 2 ** 30).toFixed(1)} GB of working memory, and the limit is 4 GB.`,
        );
      }
      if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE));
      return { at, buffer: memory.buffer };
    },
  };
}
