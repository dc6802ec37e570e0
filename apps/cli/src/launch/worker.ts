import { getEnvironmentData } from "node:worker_threads";
import { loadProgram } from "./load";

// The main thread runs the same tasks, so its cache serves here too.
loadProgram(String(getEnvironmentData("command"))).program.runWorker();
