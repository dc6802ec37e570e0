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
