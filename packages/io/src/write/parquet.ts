import { InputError, quote, readCategory } from "@scorecard/runtime";
import { ByteWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer";
import type { Cell } from "./csv";
import { type Encoded, joinColumn } from "./encode";
import type { Heading } from "./formats";

type Kind = "DOUBLE" | "TIMESTAMP" | "BOOLEAN" | "STRING";

const isMissing = (cell: Cell): boolean => cell === null || cell === undefined || cell === "" || Number.isNaN(cell);

function kindOf(cell: Cell): Kind {
  if (cell instanceof Date) return "TIMESTAMP";
  return typeof cell === "number" ? "DOUBLE" : typeof cell === "boolean" ? "BOOLEAN" : "STRING";
}

/** A kept column has the type that all of its first cells share, or else is text. */
function columnKind({ type }: Heading, cells: readonly Cell[]): Kind {
  if (type) return type === "number" ? "DOUBLE" : "STRING";
  const kinds = new Set(cells.filter((cell) => !isMissing(cell)).map(kindOf));
  return kinds.size === 1 ? [...kinds][0] : "STRING";
}

function stored(cell: Cell, kind: Kind, name: string): Cell {
  if (isMissing(cell)) return null;
  if (kindOf(cell) === kind) return cell;
  if (kind === "STRING") return readCategory(cell);
  throw new InputError(
    `The kept column ${quote(name)} changes type at ${quote(cell)}, which Parquet cannot hold. Write CSV.`,
  );
}

/** Writes a row group for each window, and hands its bytes on at once. */
export async function* parquetBytes(
  windows: AsyncIterable<Encoded[]>,
  headings: readonly Heading[],
): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const drain = (): Uint8Array => {
    const bytes = new Uint8Array(writer.buffer.slice(0, writer.index));
    writer.index = 0;
    return bytes;
  };
  let kinds: Kind[] = [];
  const open = (columns: readonly Cell[][]): ParquetWriter => {
    kinds = headings.map((heading, j) => columnKind(heading, columns[j] ?? []));
    const columnData = headings.map(({ name }, j) => ({ name, data: [], type: kinds[j] }));
    return new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData }) });
  };
  let file: ParquetWriter | undefined;
  for await (const window of windows) {
    const columns = headings.map((_, j) => joinColumn(window, j));
    if (columns[0].length === 0) continue;
    file ??= open(columns);
    const columnData = headings.map(({ name }, j) => ({
      name,
      data: columns[j].map((c) => stored(c, kinds[j], name)),
    }));
    await file.write({ columnData, rowGroupSize: columns[0].length });
    yield drain();
  }
  await (file ?? open([])).finish();
  yield drain();
}
