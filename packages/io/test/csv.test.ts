import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { describeShared, sharedPath } from "../../../test/support/needs";
import { LIMITS, readTable } from "../src";
import { bytesOf, lines, read } from "./support";

const CLEAN = "city,amount,rate\nOslo,1200.5,0.837\nRome,,0.1\nKöln,-30,0.25\n";
const TABLE = { city: ["Oslo", "Rome", "Köln"], amount: [1200.5, null, -30], rate: [0.837, 0.1, 0.25] };

test.each(
  Object.entries({
    "nothing odd": CLEAN,
    semicolons: CLEAN.replaceAll(",", ";"),
    tabs: CLEAN.replaceAll(",", "\t"),
    pipes: CLEAN.replaceAll(",", "|"),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n"),
    "no last line end": CLEAN.trim(),
    "a byte-order mark": `\ufeff${CLEAN}`,
    "title lines": `Loans report\nExported on Monday\n\n${CLEAN}`,
    "a title padded with delimiters": `Loans report,,\n,,\n${CLEAN}`,
    "Excel's sep line": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
    "psql's line under the header": CLEAN.replaceAll(",", " | ").replace("\n", "\n-----+------+----\n"),
    "sqlcmd's line under the header": CLEAN.replace("\n", "\n----,------,----\n"),
    "empty rows": CLEAN.replace("Rome", "\n,,\n  \nRome"),
    "spaces around cells": CLEAN.replaceAll(",", " , "),
    "spaces around quotes": CLEAN.replace(/[^,\n]+/g, ' "$&" '),
    "a delimiter after each line": CLEAN.replaceAll("\n", ",\n"),
    "a delimiter after each row but the header": CLEAN.replace(/(\d)\n/g, "$1,\n"),
    "decimal commas": "city;amount;rate\nOslo;1.200,5;0,837\nRome;;0,1\nKöln;-30;0,25\n",
    "currency and percentages": 'city,amount,rate\nOslo,"$1,200.50",83.70%\nRome,#N/A,10%\nKöln,($30),25%\n',
    gzip: gzipSync(CLEAN),
    "Excel's Unicode text": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
    "notes after an empty line": `${CLEAN}\n\nSum lent in this extract: 1250000\nPrinted by risk, 5 March\n`,
    "a heading between rows": CLEAN.replace("Rome", "\n\nLoans outside the policy\nRome"),
    "a padded heading": CLEAN.replace("Rome", ",,\nLoans outside the policy,,\nRome"),
    "a padded note": `${CLEAN},,\nSource: the ledger,,\n`,
    "psql's count of rows": `${CLEAN}(3 rows)\n`,
    totals: `${CLEAN}Grand Total,1170.5,1.187\n`,
  }),
)("a file with %s reads as the clean one", async (_, data) => expect(await read(data)).toEqual(TABLE));

test("chunks may end anywhere, even inside a character", async () => {
  const table = await readTable([...bytesOf(CLEAN)].map((byte) => Uint8Array.of(byte)));
  expect(table.columns[0].levels).toEqual(TABLE.city);
});

test("other encodings are read when named, and are a message that names the option when not", async () => {
  const gbk = Uint8Array.of(...bytesOf("a,b\n1,x\n2,"), 0xd6, 0xd0, 10);
  await expect(read(gbk)).rejects.toThrow(/f, line 3 is not UTF-8.*`encoding`/);
  expect((await read(gbk, { encoding: "gbk" })).b).toEqual(["x", "中"]);
  expect((await read(Uint8Array.of(97, 10, 0x80, 53), { encoding: "windows-1252", asText: ["a"] })).a).toEqual(["€5"]);
  await expect(read(Buffer.from(CLEAN, "utf16le"))).rejects.toThrow("`encoding`");
  expect(await read(Buffer.from(CLEAN, "utf16le"), { encoding: "utf-16le" })).toEqual(TABLE);
});

test("of two lines of names the fuller is the header, unless the target is in the other", async () => {
  const text = ",X1,X2\nID,limit,late\n1,20,0\n2,30,1\n3,40,0\n";
  expect(Object.keys(await read(text))).toEqual(["ID", "limit", "late"]);
  await expect(read(text, { expected: ["X2"] })).rejects.toThrow('line 2, column "column1"');
  expect((await read(text, { expected: ["X2"], skipLines: [2] })).X2).toEqual([0, 1, 0]);
});

test("a row that holds the target's name as a value is not taken for the header", async () => {
  expect(Object.keys(await read("home,status\nown,good\nrent,bad\n", { expected: ["bad"] }))).toEqual([
    "home",
    "status",
  ]);
});

test("quoted line breaks and inch marks survive across many parts and windows, with true line numbers", async () => {
  const rows = 120_000;
  const text = `n,note,size\n${lines(rows, (i) => `${i},"first, ""line""\nsecond ${i % 3}",${i % 2}" pipe`)}`;
  const table = await readTable(bytesOf(text));
  expect(table.rows).toBe(rows);
  expect(table.columns[0].values.every((value, i) => value === i)).toBe(true);
  expect(table.columns[1].levels).toEqual([0, 1, 2].map((i) => `first, "line"\nsecond ${i}`));
  expect(table.columns[2].levels).toEqual(['0" pipe', '1" pipe']);
  expect(table.origin.lines.at(-1)).toBe(2 * rows);
});

test.each([
  ['id,a,note\n1,0.5,"see memo\n2,0.9,ok\n3,0.1,TV 55"\n4,0.2,ok\n', 2],
  ['id,a,b,c\n1,x,y,z\n2,"x,y,z\r\n3,x,5",z\n', 3],
])("a stray quote that would swallow rows names its line: %j", (text, line) =>
  expect(read(text, { padRows: true })).rejects.toThrow(`line ${line}: a quote opens a cell`),
);

test("an address of two lines is one cell, even with as many commas as a row", async () => {
  expect((await read('id,address\n1,"5 Main St\nSalem, OR"\n')).address).toEqual(["5 Main St\nSalem, OR"]);
});

test("a footer is found wherever the windows of a long file end, and a last row that is no footer is never dropped", async () => {
  const body = (bytes) => `id,note,x\n${lines(Math.floor(bytes / 1000), () => `a,${"n".repeat(995)},1`)}`;
  for (const bytes of [LIMITS.rowBytes, LIMITS.rowBytes + 2 ** 15]) {
    const { rows, notes } = await readTable(bytesOf(`${body(bytes)}Total,${"-".repeat(900)},9\n\nPrinted on Monday\n`));
    expect([rows, notes.length]).toEqual([Math.floor(bytes / 1000), 1]);
  }
  await expect(read("name,a,b\nAnn Lee,1,2\nBo Ek,3,4\nCy Oh")).rejects.toThrow("line 4: the row has 1 cell");
  expect((await read("name,a,b\nAnn Lee,1,2\nCy Oh,,\n")).name).toHaveLength(2);
  expect((await read("cover,a\ntotal,1\npartial,2\ntotal,4\n")).a).toEqual([1, 2, 4]);
});

test("the row names of R's write.table are a column of their own", async () => {
  expect(await read('"a"\t"b"\n"1"\t5\t"x"\n"2"\t7\t"y"\n')).toEqual({ column1: [1, 2], a: [5, 7], b: ["x", "y"] });
  await expect(read('"a"\t"b"\n1\t5\t"x"\n2\t7\t"y"\n')).rejects.toThrow("the header has 2");
});

test("a last row that is only named like totals is data", async () => {
  const rowsOf = async (text) => (await readTable(bytesOf(text))).rows;
  expect(await rowsOf("firm,sector,a\nShell,oil,1\nBP,oil,2\nTotal,oil,7\n")).toBe(3);
  expect(await rowsOf("firm,a,b\nShell,1,1\nBP,2,1\nTotal Energies,7,1\n")).toBe(3);
  for (const totals of ["Total,,3", "Total,-,3", "Total,All,3", "Total of firms,,3"])
    expect(await rowsOf(`firm,sector,a\nShell,oil,1\nBP,oil,2\n${totals}\n`)).toBe(2);
});

test("totals with no label are refused by their sum", async () => {
  const text = `id,amount\n${lines(20, (i) => `L${i},${i + 1}`)},210\n`;
  await expect(read(text)).rejects.toThrow(/line 22, column "amount".*totals.*`skipLines`/);
  expect((await read(text, { skipLines: [22] })).id).toHaveLength(20);
});

test("a rare quoted line break is never cut, wherever it falls", async () => {
  const note = (i) => (i % 97 === 0 ? `"${"long\n".repeat(200)}"` : "short");
  const table = await readTable(bytesOf(`n,note\n${lines(50_000, (i) => `${i},${note(i)}`)}`));
  expect(table.rows).toBe(50_000);
  expect(table.columns[1].codes.every((code, i) => code === (i % 97 === 0 ? 0 : 1))).toBe(true);
});

describe("what is ambiguous names its place and the option that settles it", () => {
  test.each([
    ["a,b,c\n1,2,3\n4,5\n6,7,8\n", /f, line 3: the row has 2 cells.*`padRows`/, { padRows: true }, { c: [3, null, 8] }],
    ["a,b\n1,2\n3,4,\n5,6\n", /f, line 3: the row has 3 cells.*`skipLines`/, { skipLines: [3] }, { b: [2, 6] }],
    ["a,b,a\n1,2,3\n", /f, line 1: columns 1 and 3 .*`renameDuplicates`/, { renameDuplicates: true }, { a_2: [3] }],
    ["1,x,3\n4,y,6\n7,z,9\n", /f, line 1 looks like data.*`header: false`/, { header: false }, { column1: [1, 4, 7] }],
    ["a b c\n1  2 3\n4 5 6\n", /`delimiter` space/, { delimiter: "space" }, { b: [2, 5] }],
  ])("%j", async (text, message, options, settled) => {
    await expect(read(text)).rejects.toThrow(message);
    expect(await read(text, options)).toMatchObject(settled);
  });
});

test.each([
  ["", "f is empty."],
  ["a,b\n", "f has no rows."],
  ['a,b\n1,2\n3,"open\n5,6\n', "f, line 3: a quoted cell does not end"],
  [gzipSync(CLEAN).subarray(0, 30), "damaged or unfinished gzip"],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1), "old .xls"],
  [`${Array.from({ length: LIMITS.columns + 1 }, (_, j) => `c${j}`)}\n`, "the limit is 20,000"],
  [`a,b\n1,${"x".repeat(LIMITS.cellCharacters + 1)}\n`, 'line 2, column "b": the cell passes the limit'],
  [`a,b\n1,2\n3,"${"x\n".repeat(LIMITS.rowBytes)}`, "line 3: the row passes the limit of 4 MB"],
])("broken or oversized file %# gets one message", (data, message) => expect(read(data)).rejects.toThrow(message));

test("a file that would not fit in memory is refused while it is still being unpacked", async () => {
  const memory = { total: 2 ** 20, heap: 2 ** 20 };
  await expect(read(gzipSync(`a\n${"1\n".repeat(5e6)}`), { memory })).rejects.toThrow("needs at least 2 MB of memory");
});

test("more distinct text than the heap can hold is refused", async () => {
  const text = `id\n${lines(50_000, (i) => `loan ${i}`)}`;
  await expect(read(text, { memory: { total: 2 ** 30, heap: 2 ** 20 } })).rejects.toThrow("of memory");
});

describeShared("csv-spectrum", () => {
  test("every file gives its JSON", async () => {
    const files = readdirSync(sharedPath("data/csv-spectrum/csvs"));
    expect(files).toHaveLength(11);
    for (const file of files) {
      const rows = JSON.parse(
        readFileSync(sharedPath(`data/csv-spectrum/json/${file.replace(".csv", ".json")}`), "utf8"),
      );
      const table = await read(readFileSync(sharedPath(`data/csv-spectrum/csvs/${file}`)));
      const names = Object.keys(table);
      const found = table[names[0]].map((_, i) => Object.fromEntries(names.map((n) => [n, String(table[n][i] ?? "")])));
      expect(found, file).toEqual(rows);
    }
  });
});

test.each([
  ["a null", ["a\\tb", "c\\\\d\\n", "\\N"], {}, ["a\tb", "c\\d", null]],
  ["a doubled backslash", ["c\\\\d", "C:\\temp"], {}, ["c\\d", "C:\\temp"]],
  ["a path", ["C:\\data", "\\\\new", "C:\\temp"], {}, ["C:\\data", "\\\\new", "C:\\temp"]],
  ["the option on", ["a\\tb", "c"], { escapes: true }, ["a\tb", "c"]],
  ["the option off", ["a\\\\b", "c"], { escapes: false }, ["a\\\\b", "c"]],
])("the escapes of tab-separated text follow %s", async (_, cells, options, text) => {
  const file = `text\tn\n${cells.map((cell) => `${cell}\t1\n`).join("")}`;
  expect((await read(file, options)).text).toEqual(text);
});
