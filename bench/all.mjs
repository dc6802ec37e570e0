// Runs every benchmark in turn and prints its Markdown rows. The machine should be idle.
import { execFileSync } from "node:child_process";
import { inRepository } from "./measure.mjs";

for (const name of ["card", "stepwise", "ensemble", "io", "report", "sql", "demo", "growth", "ensemble-accuracy"]) {
  console.log(`\n## ${name}\n`);
  execFileSync("node", [inRepository(`bench/${name}.mjs`)], { stdio: "inherit" });
}
