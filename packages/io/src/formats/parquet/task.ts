import type { Task } from "@scorecard/numerics";
import { type SeekableFile, seekableOnDisk } from "../../input/bytes";
import type { DiskFile } from "../../input/disk";
import type { DistinctCells } from "../../input/raw-table";
import type { OpenedPart } from "./columns";

interface WholeColumns {
  /** Only a file on disk can be sent to another thread. */
  readonly files: readonly (Omit<OpenedPart, "bytes"> & { readonly bytes: SeekableFile | DiskFile })[];
  readonly name: string;
  readonly columns: readonly string[];
  /** Where each column's numbers go. */
  readonly buffers: readonly Float64Array[];
  readonly free?: number;
}

/** Decodes one whole column: into its buffer if it is numbers, and else as the result. */
export const readParquetColumn: Task<WholeColumns, Promise<DistinctCells | undefined>> = {
  name: "io/readParquetColumn",
  start({ files, name, columns, buffers, free }) {
    const opened = files.map(({ bytes, ...file }) => ({
      ...file,
      bytes: "read" in bytes ? bytes : seekableOnDisk(bytes),
    }));
    const loading = import("./columns");
    return async (index) => {
      const { columnReader } = await loading;
      return columnReader(opened, name, columns[index], { keepDigits: false, free })(buffers[index]);
    };
  },
};
