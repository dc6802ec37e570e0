// npm runs this when it installs the repository from a git URL, which then needs the command line and its site built.
// pnpm runs it after each install, the one that `setUp` starts included, and there it does nothing.
import { basename } from "node:path";
import { setUp } from "./workspace.mjs";

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) setUp("@scorecard/cli", "@scorecard/demo");
