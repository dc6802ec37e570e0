const PAGE = 65_536;

/** Compiled AssemblyScript with a scratch memory that belongs to this thread. */
export interface Kernels<E> {
  readonly run: E;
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
    kernels ??= instantiate(base64);
    return kernels;
  };
}

function instantiate<E>(base64: string): Kernels<E> {
  const text = atob(base64);
  const code = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) code[i] = text.charCodeAt(i);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const memory = exports.memory as WebAssembly.Memory;
  // The module's own constants lie in the pages that it starts with.
  const base = memory.buffer.byteLength;
  return {
    run: exports as E,
    reserve<K extends string>(bytes: Record<K, number>) {
      const at = {} as Record<K, number>;
      let end = base;
      for (const name of Object.keys(bytes) as K[]) {
        at[name] = end;
        end += Math.ceil(bytes[name] / 64) * 64;
      }
      if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE));
      return { at, buffer: memory.buffer };
    },
  };
}
