/** Whether threads can share memory here. A browser allows it only on a cross-origin isolated page. */
export const CAN_SHARE: boolean = typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;

type Typed = Float64Array | Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

interface TypedConstructor {
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: Typed;
}

/** A zeroed typed array that reaches workers without a copy wherever memory can be shared. */
export function allocate<C extends TypedConstructor>(type: C, length: number): C["prototype"] {
  const bytes = length * type.BYTES_PER_ELEMENT;
  return Reflect.construct(type as never, [CAN_SHARE ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes)]);
}

/**
 * Gives the function that cuts arrays from shared slabs of at least `size` values, since each shared buffer is slow to
 * make and to send. Where memory cannot be shared, each array has a buffer to itself.
 */
export function slabAllocator<C extends TypedConstructor>(type: C, size: number): (length: number) => C["prototype"] {
  let free: Typed | undefined;
  return (length) => {
    if (!CAN_SHARE) return allocate(type, length);
    const slab = free && free.length >= length ? free : allocate(type, Math.max(size, length));
    free = slab.subarray(length);
    return slab.subarray(0, length);
  };
}
