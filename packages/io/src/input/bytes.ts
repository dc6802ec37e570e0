import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { type DiskFile, readDisk } from "./disk";
import { checkMemory, checkSize } from "./limits";

/** A stream of bytes. A chunk may be overwritten once the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file that can also be read at any place. Parquet and zip keep their index at the end. */
export interface SeekableFile extends Iterable<Uint8Array> {
  readonly size: number;
  readonly disk?: DiskFile;
  /** The bytes from `start` up to `end`, or up to the end of the file. They may be read `into` a buffer that has room. */
  read(start: number, end: number, into?: Uint8Array): Uint8Array;
}

/** The files under a folder, by their paths in it, with `/` between folders. */
export type Folder = ReadonlyMap<string, SeekableFile>;

export const seekable = (bytes: Uint8Array): SeekableFile => ({
  size: bytes.length,
  read: (start, end) => bytes.subarray(start, end),
  [Symbol.iterator]: () => [bytes].values(),
});

const CHUNK_BYTES = 2 ** 19;

export const seekableOnDisk = (disk: DiskFile): SeekableFile => ({
  size: disk.size,
  disk,
  read(start, end, into) {
    const length = Math.max(0, Math.min(end, disk.size) - start);
    return readDisk(disk, Math.max(0, start), into?.subarray(0, length) ?? new Uint8Array(length));
  },
  *[Symbol.iterator]() {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let at = 0; at < disk.size; at += CHUNK_BYTES) yield readDisk(disk, at, buffer);
  },
});

export const isSeekable = (chunks: Chunks): chunks is SeekableFile => "size" in chunks && "read" in chunks;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Bytes as one character each, to match a signature against. */
export const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export function join(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0];
  const all = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return all;
}

export async function* iterate<T>(...streams: (AsyncIterable<T> | Iterable<T>)[]): AsyncGenerator<T> {
  for (const stream of streams) yield* stream;
}

/** At least `size` bytes from the start of a stream, unless it is shorter, and the rest of it. */
export async function peek(chunks: Chunks, size: number): Promise<{ head: Uint8Array; rest: Chunks }> {
  const rest = iterate(chunks);
  const taken: Uint8Array[] = [];
  for (let held = 0; held < size; ) {
    const next = await rest.next();
    if (next.done) break;
    taken.push(new Uint8Array(next.value));
    held += next.value.length;
  }
  return { head: join(taken), rest };
}

/** Passes a stream on, and refuses it as soon as it is too large to hold. */
export async function* bounded(chunks: Chunks, name: string, limit: number, free?: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(name, size, limit);
    checkMemory(name, size, free);
    yield chunk;
  }
}

/** A whole stream. Joining it takes twice its size. */
export async function collect(chunks: Chunks, name: string, limit: number, free = Infinity): Promise<Uint8Array> {
  return (await peek(bounded(chunks, name, limit, free / 2), Infinity)).head;
}

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

export const damagedGzip = (name: string): InputError =>
  new InputError(`${name} is a damaged or unfinished gzip file.`);

export async function* gunzip(chunks: Chunks, name: string): AsyncGenerator<Uint8Array> {
  const packed = iterate(chunks);
  const stream = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await packed.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    cancel: async () => void (await packed.return(undefined)),
  });
  try {
    yield* stream.pipeThrough(new DecompressionStream("gzip"));
  } catch (error) {
    throw error instanceof InputError ? error : damagedGzip(name);
  }
}

export function encodingError(place: string, encoding: string): InputError {
  const remedy = `Give the encoding with ${optionName("encoding")}, such as windows-1252, gbk or utf-16le.`;
  return new InputError(`${place} is not ${encoding} text. ${remedy}`, "encoding");
}

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const message = `${optionName("encoding")} ${quote(encoding)} is not known. Try windows-1252, gbk or utf-16le.`;
    throw new OptionError(message, "encoding");
  }
}

/** The same text in UTF-8, which is what the rest of the reader splits and decodes. */
export async function* toUtf8(chunks: Chunks, name: string, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = decoderFor(encoding);
  if (decoder.encoding === "utf-8") return yield* chunks;
  const recode = (chunk?: Uint8Array): Uint8Array => {
    try {
      return utf8(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw encodingError(name, encoding);
    }
  };
  for await (const chunk of chunks) yield recode(chunk);
  yield recode();
}
