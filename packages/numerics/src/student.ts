/// <reference path="./jstat.d.ts" />
// jstat is large, and a module of its own lets a bundle that needs no regression summary leave it out.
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
