import { fitCard } from "@scorecard/card";
import { readTable } from "@scorecard/io";
import { InputError } from "@scorecard/runtime";
import { expose, wrap } from "comlink";
import { expect, test } from "vitest";
import { faultOf } from "../src/choices/faults";
import "../src/engine/errors";

test("an error keeps its option on the way from a worker, and so finds its control", async () => {
  const { port1, port2 } = new MessageChannel();
  expose((message) => Promise.reject(new InputError(message, "minIv")), port1);
  const fail = (message) => wrap(port2)(message).catch((error) => error);
  const error = await fail("Nothing predicts.");
  expect(error).toBeInstanceOf(InputError);
  expect(faultOf(error)).toEqual({ message: "Nothing predicts.", path: ["minIv"] });
  port1.close();
});

test("an option that a message only names is not taken for the one at fault", () => {
  expect(faultOf(new InputError("It is not as `minIv` says.")).path).toEqual([]);
});

const column = (of) => Array.from({ length: 400 }, (_, row) => of(row));
const bad = column((row) => row % 2);
const csvFile = (columns) => {
  const lines = [Object.keys(columns), ...column((row) => Object.values(columns).map((cells) => cells[row]))];
  return { read: (options) => readTable(new TextEncoder().encode(lines.join("\n")), options) };
};

test.each([
  ["force", { x: column((row) => row % 7) }, { force: ["gone"] }],
  ["period", { x: column((row) => row % 7) }, { period: "gone" }],
  ["allow", { same: column(() => 1), gender: column((row) => (row % 3 ? "male" : "female")) }, {}],
  ["missingValues", { x: column((row) => (row === 9 ? "oops" : row + 0.5)) }, { weight: "x" }],
])("a failed fit finds the control of %s", async (option, columns, options) => {
  const error = await fitCard(csvFile({ ...columns, bad }), { target: "bad", ...options }).catch((thrown) => thrown);
  expect(faultOf(error).path).toEqual([option]);
});
