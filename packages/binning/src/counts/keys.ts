import { GRID } from "./grid";
import type { Workspace } from "./workspace";
import type { Zoom } from "./zoom";

/** Keys run from 0. A gap, or a value that is not wanted, gets the last key: `size`. */
export interface Keyer {
  readonly size: number;
  /** Gives the function that writes the keys of that many rows in the workspace. */
  start(workspace: Workspace): (rows: number) => void;
}

export function gridKeyer(marks: readonly number[]): Keyer {
  const size = 2 * GRID.outerKey + 1 + 2 * marks.length;
  return {
    size,
    start:
      ({ run, at }) =>
      (rows) => {
        run.gridKeys(at.values, at.keys, rows, size, GRID.nudge, GRID.outerKey, at.power, at.scale, at.offset);
        for (const mark of marks) run.addMark(at.values, at.keys, rows, mark);
      },
  };
}

export function zoomKeyer(zooms: readonly Zoom[], size: number): Keyer {
  return {
    size,
    start({ run, at, buffer }) {
      new Float64Array(buffer, at.zooms).set(
        zooms.flatMap(({ low, high, scale, offset }) => [low, high, scale, offset]),
      );
      return (rows) => run.zoomKeys(at.values, at.keys, rows, size, GRID.nudge, at.zooms, zooms.length);
    },
  };
}
