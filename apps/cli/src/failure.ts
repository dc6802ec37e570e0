import { isOutOfMemory } from "@scorecard/io/node";
import { InputError, OptionError, optionName } from "@scorecard/runtime";
import { CommanderError } from "commander";
import { withFlags } from "./flags";
import { Interrupted } from "./interrupt";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "a file is in the way",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  EIO: "the device failed",
  EBADF: "it is not open for that",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
  EMFILE: "too many files are open",
  EBUSY: "another program has it open",
};

const OUT_OF_MEMORY = `There is not enough memory. Use fewer rows, columns or ${optionName("threads")}, or fit from a database.`;

/** A database URL that was given where a file belongs comes back in the message. */
const PASSWORD_IN_URL = /(\w:\/\/?[^\s:/]*:)\S*(?=@)|(?<=[?&]password=)[^\s&]*/g;

/** Prints one message for a failure that the user can fix, and gives the exit status. A fault of ours is rethrown. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Interrupted) {
    process.stderr.write(`${error.message}\n`);
    return 130;
  }
  const { code = "", path = "the file" } = error as NodeJS.ErrnoException;
  const problem = FILE_PROBLEMS[code] && `Cannot use ${path}: ${FILE_PROBLEMS[code]}.`;
  const message = error instanceof InputError ? error.message : isOutOfMemory(error) ? OUT_OF_MEMORY : problem;
  if (!message) throw error;
  process.stderr.write(`Error: ${withFlags(message).replace(PASSWORD_IN_URL, "$1***")}\n`);
  return error instanceof OptionError ? 2 : 1;
}
