import { readFileSync } from "node:fs";
import { readTableFile } from "../../packages/io/src/node";
import { labelRows } from "../../packages/table/src";
import { sharedPath } from "./needs";

/** A public table as labelled rows. */
export const sharedSample = async (name) =>
  labelRows(await readTableFile(sharedPath(`data/${name}.csv`), {}), { target: "bad" });

export const sharedJson = (path) => JSON.parse(readFileSync(sharedPath(path), "utf8"));
