import { SIZES } from "./tables.mjs";

/** From the usual size to ten times that, n log n grows 12 times. The rest allows for caches and noise. */
const STEEP = 20;
/** Below this many seconds, a time is too short to show growth. */
const BRIEF = 0.02;

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export const printHeader = (...names) => console.log(`\n| ${names.join(" | ")} |\n|${" --- |".repeat(names.length)}`);

export function duration(seconds) {
  const [unit, factor] = seconds >= 0.1 ? ["s", 1] : seconds >= 1e-4 ? ["ms", 1e3] : ["µs", 1e6];
  return `${Number((seconds * factor).toPrecision(2))} ${unit}`;
}

const cell = ({ refused, seconds, megabytes }) =>
  refused ? "refused" : `${duration(seconds)}, ${Math.round(megabytes)} MB`;

function growth(tables, runs) {
  const [usual, large] = SIZES.slice(1).map((size) => runs[tables.findIndex(({ rows }) => rows === size)]?.seconds);
  if (!usual || !large) return "";
  return `${Number((large / usual).toPrecision(2))}×${large > STEEP * usual && large > BRIEF ? " steep" : ""}`;
}

/** Prints a header, and gives a function that prints a job's runs on those tables. */
export function runsPrinter(what, tables) {
  printHeader(what, ...tables.map(({ title }) => title), "growth", "times as fast as");
  return (name, runs, beside) => printRow(name, ...runs.map(cell), growth(tables, runs), beside);
}
