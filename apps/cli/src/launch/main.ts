#!/usr/bin/env node
import { join } from "node:path";
import { setEnvironmentData } from "node:worker_threads";
import { loadProgram } from "./load";

const [command = ""] = process.argv.slice(2);
setEnvironmentData("command", command);
const { program, saveCache } = loadProgram(command);
void program.runCli(join(__dirname, "worker.js"), saveCache);
