import { shape } from "@scorecard/runtime";

/** The options that say how a file is read. */
export const readFields = {
  encoding: shape.text("The encoding of a text file, such as gbk or windows-1252.", { default: "utf-8" }),
};
