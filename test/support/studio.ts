import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { CLI } from "./cli";

/** Starts `scorecard studio` on a free port, and gives the address that it prints. */
export async function startStudio(args = [], cli = CLI) {
  const child = spawn(process.execPath, [cli, "studio", ...args, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(child.stdout))
    return { url: /http:\S+/.exec(line)[0], stop: () => child.kill() };
  throw new Error("scorecard studio ended without an address.");
}
