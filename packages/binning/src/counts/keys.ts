import { numberLookup } from "@scorecard/runtime";
import { GRID, gridTables } from "./grid";
import type { Zoom } from "./zoom";

/** Writes each value's key, counted from 0. A gap, or a value that is not wanted, gets the last key: `size`. */
export interface Keyer {
  readonly size: number;
  write(values: Float64Array, keys: Int32Array): void;
}

function writeGridKeys(values: Float64Array, keys: Int32Array, gap: number): void {
  const { power, scale, offset } = gridTables();
  const { nudge, outerKey } = GRID;
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const bits = words[2 * row + 1] >>> 20;
    if ((bits & 2047) === 2047) keys[row] = value > 0 ? 2 * outerKey : value < 0 ? 0 : gap;
    else {
      const band = 2 * bits + Number(Math.abs(value) >= power[bits]);
      keys[row] = (outerKey + offset[band] + (Math.floor(value * scale[band] + nudge) | 0)) | 0;
    }
  }
}

function addMark(values: Float64Array, keys: Int32Array, mark: number): void {
  for (let row = 0; row < values.length; row++) keys[row] += Number(values[row] >= mark) + Number(values[row] > mark);
}

export function gridKeyer(marks: readonly number[]): Keyer {
  const size = 2 * GRID.outerKey + 1 + 2 * marks.length;
  return {
    size,
    write(values, keys) {
      writeGridKeys(values, keys, size);
      for (const mark of marks) addMark(values, keys, mark);
    },
  };
}

export function zoomKeyer(zooms: readonly Zoom[], size: number): Keyer {
  const after = numberLookup({
    type: "number",
    column: "",
    cuts: zooms.map((zoom) => zoom.low),
    special: [],
    missing: 0,
  });
  return {
    size,
    write(values, keys) {
      for (let row = 0; row < values.length; row++) {
        const value = values[row];
        const passed = after(value);
        if (passed === 0 || value > zooms[passed - 1].high) keys[row] = size;
        else keys[row] = zooms[passed - 1].offset + Math.floor(value * zooms[passed - 1].scale + GRID.nudge);
      }
    },
  };
}
