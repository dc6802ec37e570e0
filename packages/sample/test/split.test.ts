import { createRandom } from "@scorecard/numerics";
import { tableFrom, valueAt } from "@scorecard/table";
import { expect, test } from "vitest";
import { drawSamples } from "../src";
import { firstAlike } from "../src/split/alike-rows";
import { sortRows } from "../src/split/sort-rows";

test.each([1, 4, 6])(
  "the order and the alike rows on %i columns are those that comparing every pair gives",
  (width) => {
    const { below } = createRandom(width);
    const cells = (j) =>
      Array.from({ length: 200 }, () => (j % 2 ? [null, "a", "B"] : [null, -Infinity, 0, -0])[below(4)] ?? null);
    const { columns, rows } = tableFrom(
      Object.fromEntries(Array.from({ length: width }, (_, j) => [`x${j}`, cells(j)])),
    );
    const records = Array.from({ length: rows }, (_, row) => columns.map((column) => valueAt(column, row)));
    const compare = (a, b) => {
      const j = a.findIndex((cell, at) => cell !== b[at]);
      return j < 0 ? 0 : a[j] === null || (b[j] !== null && a[j] < b[j]) ? -1 : 1;
    };
    expect([...sortRows(columns, rows)]).toEqual([...records.keys()].sort((a, b) => compare(records[a], records[b])));
    expect([...firstAlike(columns, rows)]).toEqual(
      records.map((own) => records.findIndex((other) => compare(other, own) === 0)),
    );
  },
);

test("a frequency is split exactly as repeated rows are", () => {
  const counted = { x: [1, 1, 2, 2], bad: [0, 1, 0, 1], n: [90, 10, 70, 30] };
  const repeat = (cells) => cells.flatMap((cell, row) => Array(counted.n[row]).fill(cell));
  const held = (columns, more) => drawSamples(tableFrom(columns), { target: "bad", holdout: 0.3, ...more }).test;
  const { columns, bad } = held({ x: repeat(counted.x), bad: repeat(counted.bad) });
  const counts = counted.x.map(
    (x, i) => bad.filter((each, row) => each === counted.bad[i] && columns[0].values[row] === x).length,
  );
  expect([...held(counted, { frequency: "n" }).weights.values]).toEqual(counts);
});
