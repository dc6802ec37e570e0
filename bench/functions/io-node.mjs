import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createPool,
  isOutOfMemory,
  protectInput,
  readTableFile,
  scoreFile,
  spool,
  startReaders,
  tableFile,
  writeFiles,
} from "../../packages/io/dist/node.js";
import { saveModel } from "../../packages/runtime/dist/index.js";

const folder = mkdtempSync(join(tmpdir(), "scorecard-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const write = (contents) => writeFiles({ [join(folder, "out.csv")]: contents });

export const overRows = {
  readTableFile: (input) => () => readTableFile(input.path),
  scoreFile: async ({ card, path }) => {
    const saved = saveModel(await card());
    return async () => write((await scoreFile(saved, path)).bytes);
  },
  spool: (input) => () => write(spool([input.bytes])),
  tableFile: (input) => () => write(tableFile(input.table, "parquet")),
  writeFiles: (input) => () => write(input.bytes),
};

export const perCall = {
  createPool: () => () => createPool().close(),
  isOutOfMemory: () => () => isOutOfMemory({ code: "ENOMEM" }),
  protectInput: (input) => () => protectInput(input.path),
  startReaders: (input) => () => {
    const pool = createPool();
    startReaders(pool, input.path);
    return pool.close();
  },
};
