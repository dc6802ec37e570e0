import { randomBytes } from "node:crypto";
import * as flechette from "@uwdata/flechette";
import * as arrow from "apache-arrow";
import { strToU8, unzipSync, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { csvText, readTable, tableOf, writeWorkbook } from "../src";
import { lines, plain, read } from "./support";

const day = new Date("2024-03-05");
const COLUMNS = { id: ["007", "012"], rate: [0.7, null], opened: [day, day], owner: [true, false] };
const TABLE = { ...COLUMNS, opened: [day.toISOString(), day.toISOString()], owner: ["true", "false"] };
const NAMES = Object.keys(COLUMNS);
const ROWS = [0, 1].map((i) => NAMES.map((name) => COLUMNS[name][i]));
const RECORDS = ROWS.map((row) => Object.fromEntries(NAMES.map((name, j) => [name, row[j]])));
const SHEET = { name: "loans", rows: [NAMES, ...ROWS] };

const parquet = (more = {}) => {
  const columnData = NAMES.map((name) => ({ name, data: COLUMNS[name], type: name === "rate" ? "FLOAT" : undefined }));
  return new Uint8Array(parquetWriteBuffer({ columnData, ...more }));
};

test.each(
  Object.entries({
    CSV: () => csvText(SHEET.rows),
    xlsx: () => writeWorkbook([SHEET]),
    "xlsx under a title": () => writeWorkbook([{ name: "s", rows: [["Report"], [], NAMES, ROWS[0], [], ROWS[1]] }]),
    "Parquet of single precision": () => parquet(),
    "Parquet in row groups": () => parquet({ rowGroupSize: 1 }),
    "JSON Lines": () => lines(2, (i) => JSON.stringify(RECORDS[i])),
    "JSON Lines that leave out missing values": () =>
      lines(2, (i) => JSON.stringify(RECORDS[i], (_, v) => v ?? undefined)),
    "a JSON array": () => JSON.stringify(RECORDS, null, 2),
    "a wrapped JSON array": () => JSON.stringify({ count: 2, data: RECORDS }),
    "JSON columns": () => JSON.stringify(COLUMNS),
    "pandas' JSON": () => JSON.stringify(Object.fromEntries(NAMES.map((name) => [name, { ...COLUMNS[name] }]))),
    "pandas' split JSON": () => JSON.stringify({ columns: NAMES, index: [0, 1], data: ROWS }),
  }),
)("%s gives the same table", async (_, make) => expect(await read(await make())).toEqual(TABLE));

test("JSON Lines is known by its content when a record has thousands of columns", async () => {
  const record = (row) => Object.fromEntries(Array.from({ length: 6000 }, (_, j) => [`column_${j}`, row + j]));
  const bytes = new TextEncoder().encode([0, 1].map((row) => JSON.stringify(record(row))).join("\n"));
  const inPieces = (async function* () {
    for (let at = 0; at < bytes.length; at += 4096) yield bytes.subarray(at, at + 4096);
  })();
  for (const input of [bytes, inPieces]) {
    const { rows, columns } = await readTable(input);
    expect([rows, columns.length, [...columns[5999].values]]).toEqual([2, 6000, [5999, 6000]]);
  }
});

test.each(
  Object.entries({
    "an array of objects": () => RECORDS,
    "an object of arrays": () => COLUMNS,
    "an apache-arrow table": () =>
      new arrow.Table({
        ...Object.fromEntries(NAMES.map((name) => [name, arrow.vectorFromArray(COLUMNS[name])])),
        rate: arrow.vectorFromArray(COLUMNS.rate, new arrow.Float32()),
      }),
    "a Flechette table": () => flechette.tableFromArrays(COLUMNS),
  }),
)("%s gives the same table", async (_, make) => expect(plain(await tableOf(make()))).toEqual(TABLE));

test("typed arrays and Arrow decimals are numbers", async () => {
  const typed = { a: Int32Array.of(1), b: Float32Array.of(0.7), c: BigInt64Array.of(5n) };
  expect(plain(await tableOf(typed))).toEqual({ a: [1], b: [0.7], c: [5] });
  const made = flechette.tableFromArrays({ d: [-12.34] }, { types: { d: flechette.decimal(18, 2) } });
  for (const table of [made, arrow.tableFromIPC(flechette.tableToIPC(made))]) {
    expect(plain(await tableOf(table))).toEqual({ d: [-12.34] });
  }
});

test("JSON keeps long IDs exact, takes Python's NaN, and finds a key that first comes late", async () => {
  const text =
    '{"id": 12345678901234567891, "x": NaN, "s": "a: NaN"}\n{"id": 2, "x": 0.12345678901234567, "late": 1}\n';
  expect(await read(text)).toEqual({
    id: ["12345678901234567891", "2"],
    x: [null, Number("0.12345678901234567")],
    s: ["a: NaN", null],
    late: [null, 1],
  });
});

test("the sheet is the one that is named, or the only one with the target", async () => {
  const book = await writeWorkbook([{ name: "notes", rows: [["about"], ["a test"]] }, SHEET]);
  await expect(read(book)).rejects.toThrow(/"notes", "loans". Choose one with `sheet`/);
  await expect(read(book, { sheet: "3" })).rejects.toThrow('no sheet "3"');
  for (const options of [{ sheet: "loans" }, { sheet: "2" }, { expected: ["owner"] }]) {
    expect(await read(book, options)).toEqual(TABLE);
  }
});

test("a stray value in the far corner of a sheet is refused at once", async () => {
  const files = unzipSync(await writeWorkbook([SHEET]));
  const path = "xl/worksheets/sheet1.xml";
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  files[path] = strToU8(new TextDecoder().decode(files[path]).replace("</sheetData>", corner));
  await expect(read(zipSync(files))).rejects.toThrow("spans 17,179,869,184 cells");
});

test("a workbook that would unpack past the limit is refused by its index", async () => {
  const zip = zipSync({ "xl/worksheets/sheet1.xml": randomBytes(2 ** 20) });
  const index = Buffer.from(zip).lastIndexOf("PK\x01\x02");
  new DataView(zip.buffer).setUint32(index + 24, 2 ** 29, true);
  await expect(read(zip)).rejects.toThrow("unpacks to more than the limit of 500 MB");
});

test.each([
  [() => '{"a": 1}\n{"a": \n', "f, line 2: it is not one JSON object"],
  [() => '[{"a": 1},\n{"a" 2}]', "f, line 2, is not valid JSON"],
  [() => parquet().subarray(0, 200), "damaged or unfinished Parquet"],
  [() => zipSync({ "xl/workbook.xml": strToU8("<a") }), "a damaged workbook"],
  [() => zipSync({ "a.csv": strToU8("a\n1") }).subarray(0, 60), "damaged or unfinished zip"],
])("damaged file %# gets one message", (make, message) => expect(read(make())).rejects.toThrow(message));

test("written text never becomes a formula, and negative numbers stay numbers", async () => {
  const row = ["=SUM(A1)", "+cmd|x", "@a(1)", "-2+3", " =1", "a;=1", "-5.5", "-1e-3", -7, 'a "b"'];
  expect(csvText([row])).toBe(`'=SUM(A1),'+cmd|x,'@a(1),'-2+3,' =1,"a;=1",-5.5,-1e-3,-7,"a ""b"""\n`);
  const book = await writeWorkbook([
    {
      name: "a/b",
      rows: [
        ["x", "y"],
        ["=SUM(A1)", -7],
      ],
    },
    { name: "A/B", rows: [["z"]] },
  ]);
  expect(new TextDecoder().decode(unzipSync(book)["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
  expect(await read(book, { sheet: "a_b" })).toEqual({ x: ["=SUM(A1)"], y: [-7] });
});

test("a workbook holds any text as it was given, in the header too", async () => {
  const texts = [
    "constructor",
    "__proto__",
    "toString",
    "a_x0041_b",
    "_x005F_",
    "<a> & b",
    "a\u0001\r\nb",
    "\u{1f600}",
  ];
  const book = await writeWorkbook([{ name: "s", rows: [["valueOf"], ...texts.map((text) => [text])] }]);
  expect(Object.entries(await read(book))).toEqual([["valueOf", texts]]);
});

test("a sheet of many pieces keeps each cell in its place, past blanks and early dates", async () => {
  const days = [Date.UTC(1900, 0, 15), Date.UTC(1900, 2, 1), Date.UTC(2024, 1, 29, 12)];
  const rows = Array.from({ length: 6000 }, (_, i) => [i % 7 ? `k${i}` : null, i / 8, new Date(days[i % 3])]);
  const sheets = [{ name: "s", rows: [["key", "amount", "day"], ...rows] }];
  const book = await writeWorkbook(sheets);
  expect(await read(book)).toEqual({
    key: rows.map(([key]) => key),
    amount: rows.map(([, amount]) => amount),
    day: rows.map((_, i) => new Date(days[i % 3]).toJSON()),
  });
  expect(await writeWorkbook(sheets)).toEqual(book);
  await expect(writeWorkbook([{ name: "s", rows: [["a"], ["x".repeat(40_000)]] }])).rejects.toThrow("at most 32,767");
});

test("a long sheet reports progress as it is read, and can be cancelled", async () => {
  const rows = Array.from({ length: 30_000 }, (_, i) => [`é${i % 50} & more`, i]);
  const book = await writeWorkbook([{ name: "s", rows: [["key", "n"], ...rows] }]);
  const [stop, stages] = [new AbortController(), new Set<string>()];
  const table = await readTable(book, {}, { onProgress: ({ stage }) => stages.add(stage) });
  expect([table.rows, table.columns[0].levels.length, stages.has("Reading the sheet")]).toEqual([30_000, 50, true]);
  const onProgress = ({ stage }) => stage === "Reading the sheet" && stop.abort(new Error("stopped"));
  await expect(readTable(book, {}, { signal: stop.signal, onProgress })).rejects.toThrow("stopped");
});

test("reading stops soon after the first lines that are asked for", async () => {
  const bytes = strToU8(`n,text\n${`1,${"a".repeat(200)}\n`.repeat(50_000)}`);
  const { rows } = await readTable(bytes, { firstLines: 100 });
  expect(rows).toBeGreaterThanOrEqual(100);
  expect(rows).toBeLessThan(50_000);
});

test("text that can run nothing is written as it is", () => {
  const row = ["+44 20 7946 0000", "+1 (555) 010-0000", "-Kx9aB", "@ann", "-", "-5%"];
  expect(csvText([row])).toBe(`${row.join()}\n`);
});
