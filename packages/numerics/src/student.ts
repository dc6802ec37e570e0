/// <reference path="./jstat.d.ts" />
// jstat takes milliseconds to load, so it has a module of its own, which only a regression's summary reaches.
import jStat from "jstat";
import { fTails } from "./incomplete";
import { symmetricQuantile } from "./invert";

/** jstat's quantile, polished on tails that keep all their digits. */
export function studentQuantile(probability: number, degrees: number): number {
  return symmetricQuantile(
    (square) => fTails(square, 1, degrees),
    probability,
    jStat.studentt.inv(probability, degrees),
  );
}
