export { protectInput } from "./node/inputs";
export { readTableFile } from "./node/read-file";
export { type Contents, writeFiles } from "./node/write-files";
