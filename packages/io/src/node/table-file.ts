import type { Table } from "@scorecard/table";
import type { Format } from "../write/formats";
import { tableBytes } from "../write/table-bytes";
import { freeMemory } from "./memory";

/** A table as the contents of a file, for `writeFiles`. */
export const tableFile = (table: Table, format: Format): AsyncGenerator<Uint8Array> =>
  tableBytes(table, format, freeMemory()?.heap);
