import { cachedLayout } from "../kernels/instance";
import { type DistanceFinder, distanceTable } from "../model/rbf";

/** `distanceFinder` with the kernels, which gives the same numbers. */
export const kernelDistanceFinder: DistanceFinder = (centres) => {
  const table = distanceTable(centres);
  const terms = table.length - 1;
  const size = Math.ceil(centres.length / 16) * 128;
  const loaded = cachedLayout((kernels) => {
    const { at, buffer } = kernels.reserve({
      found: size,
      table: table.length * size,
      point: terms * 8,
      used: terms * 16,
    });
    const doubles = new Float64Array(buffer);
    doubles.fill(0, at.table / 8, at.point / 8);
    for (const [i, row] of table.entries()) doubles.set(row, (at.table + i * size) / 8);
    return { run: kernels.run, at, doubles, found: new Float64Array(buffer, at.found, centres.length) };
  });
  return (point) => {
    const { run, at, doubles, found } = loaded();
    doubles.set(point, at.point / 8);
    run.writeDistances(at.found, at.table, size, at.point, terms, at.used);
    return found;
  };
};
