import { createScorer, saveModel } from "@scorecard/runtime";
import { expect, test } from "vitest";
import { smallCard } from "../../../test/support/cards";
import { csvText, scoreTable, writeWorkbook } from "../src";
import { bytesOf, lines, read } from "./support";

const card = smallCard();
const HEADER = "id,age,home,debt,job,bureau\n";
const APPLICANTS = `${HEADER}007,45,own,0.05,staff,ok\n=1+1,17,rent,0.2,staff,ok\n-3,,boat,0.1,chef,ok\n`;

async function score(data, options = {}) {
  const { bytes, tally } = await scoreTable(saveModel(card), bytesOf(data), { name: "f", ...options });
  const chunks = [];
  for await (const chunk of bytes) chunks.push(chunk);
  const output = Buffer.concat(chunks);
  return { output, text: output.toString(), tally };
}

const scores = async (data, options = {}) =>
  JSON.parse((await score(data, { ...options, format: "json" })).text).map((row) => row.score);

test("each row gets its kept cells, score, policy, flags and reasons, and is counted", async () => {
  const { text, tally } = await score(APPLICANTS, { keep: ["id"], reasons: 1 });
  const scorer = createScorer(card);
  const first = scorer.score({ age: 45, home: "own", debt: 0.05, job: "staff", bureau: "ok" });
  const last = scorer.score({ age: null, home: "boat", debt: 0.1, job: "chef", bureau: "ok" });
  expect(text.split("\n")).toEqual([
    "id,score,probability,grade,decision,referral,denial,flags,reason_1",
    `007,650,${first.probability},A,accept,,,,`,
    "'=1+1,,,,refer,Under age,,,",
    `-3,570,${last.probability},B,decline,,debt × job,"age: unseen; home: other",debt × job`,
    "",
  ]);
  expect(tally).toMatchObject({ rows: 3, flagged: 1, referred: 1, invalid: 0 });
});

test("an explanation adds up to the score and names the model", async () => {
  const [row] = JSON.parse((await score(APPLICANTS, { explain: true, format: "json" })).text);
  expect(row).toMatchObject({ age_bin: "[40.5, inf)", model_id: card.id });
  expect(row.age_points + row.home_points + row["debt × job_points"]).toBe(row.score);
});

test.each(["jsonl", "json", "xlsx", "parquet"])("%s output reads back as what was scored", async (format) => {
  const { output } = await score(APPLICANTS, { format, keep: ["id", "debt"] });
  expect(await read(output)).toMatchObject({
    id: ["007", "=1+1", "-3"],
    debt: [0.05, 0.2, 0.1],
    score: [650, null, 570],
    referral: [null, "Under age", null],
  });
});

test("a row scores the same alone, in a batch and from another format", async () => {
  const rows = APPLICANTS.trim()
    .split("\n")
    .map((line) => line.split(","));
  const records = rows.slice(1).map((row) => Object.fromEntries(row.map((cell, j) => [rows[0][j], cell])));
  const book = await writeWorkbook([{ name: "s", rows: rows.toSpliced(2, 0, []) }]);
  const european = APPLICANTS.replaceAll(",", ";").replaceAll(".", ",");
  for (const data of [book, european, JSON.stringify(records), lines(3, (i) => JSON.stringify(records[i]))]) {
    expect(await scores(data)).toEqual([650, null, 570]);
  }
  expect(await scores(csvText([rows[0], rows[3]]))).toEqual([570]);
  expect(await scores(JSON.stringify(records[2], null, 2))).toEqual([570]);
});

test("other rows can settle an ambiguous number, but never change one that reads alone", async () => {
  const file = (delimiter, ...debts) =>
    (HEADER + lines(debts.length, (i) => `1,45,own,#${i},staff,ok`))
      .replaceAll(",", delimiter)
      .replace(/#(\d)/g, (_, i) => debts[i]);
  await expect(scores(file(";", "1,234"))).rejects.toThrow("`decimal`");
  expect(await scores(file(";", "1,234", "0,05"))).toEqual([630, 650]);
  await expect(scores(file("\t", "1.234", "0,05"))).rejects.toThrow(/line 2.*`decimal`/);
});

test("a row of missing values is scored and counted, a blank line is no row, and no rows give a header", async () => {
  const { tally } = await score(`${HEADER},,,,,\n\n`);
  expect(tally).toMatchObject({ rows: 1, empty: 1, flagged: 1 });
  expect((await score(HEADER)).text).toBe("score,probability,grade,decision,referral,denial,flags\n");
  expect(await scores(HEADER)).toEqual([]);
});

test("a first row of words is an invalid row, and never a header or a title", async () => {
  const text = `${HEADER}a,old,own,high,staff,ok\n${lines(5, (i) => `${i},45,own,0.05,staff,ok`)}`;
  expect(await scores(text, { onInvalid: "flag" })).toEqual([null, 650, 650, 650, 650, 650]);
});

test("the earliest unreadable row stops the run, or is left unscored with the reason", async () => {
  const good = lines(160_000, (i) => `${i},45,own,0.05,staff,ok`);
  const text = `${HEADER}${good}1,45,own,lots,staff,ok\n2,old,own,0,staff,ok\n3,45\n${good}`;
  await expect(score(text)).rejects.toThrow(/f, line 160002, column "debt": "lots" is not a number.*`onInvalid` flag/);
  const flagged = await score(text, { onInvalid: "flag" });
  expect(flagged.tally).toMatchObject({ rows: 320_003, invalid: 3 });
  expect(flagged.text.split("\n").slice(160_001, 160_004)).toEqual([
    ',,,,,,"invalid: column ""debt"": ""lots"" is not a number"',
    ',,,,,,"invalid: column ""age"": ""old"" is not a number"',
    ',,,,,,"invalid: the row has 2 cells, but the header has 6"',
  ]);
});

test("a workbook that would not fit in memory is refused", async () => {
  const memory = { total: 1000, heap: 1000 };
  await expect(score(APPLICANTS, { format: "xlsx", memory })).rejects.toThrow("Write CSV or Parquet instead");
});

test("a missing column is an error that names it", async () => {
  await expect(score(APPLICANTS.replace("debt", "Debt"))).rejects.toThrow(/no column "debt".*Did you mean "Debt"/);
  await expect(score(APPLICANTS, { keep: ["name"] })).rejects.toThrow('no column "name" for `keep`');
});

test("reconciling finds scores that differ, and scores that should not be there", async () => {
  const withScores = (...theirs) =>
    APPLICANTS.trim()
      .split("\n")
      .map((line, i) => `${line},${["score", ...theirs][i]}`)
      .join("\n");
  const agreed = await score(withScores(650, "", "570.0"), { reconcile: "score", keep: ["score"] });
  expect(agreed.tally.mismatches).toBe(0);
  expect(agreed.text).toMatch(/^input_score,score,/);
  expect((await score(withScores(651, 500, 570), { reconcile: "score" })).tally.examples).toEqual([
    { line: 2, ours: 650, theirs: 651 },
    { line: 3, ours: null, theirs: 500 },
  ]);
});

test("kept text is changed only if a spreadsheet could run it, and that is counted", async () => {
  const { bytes, summary } = await scoreTable(saveModel(card), bytesOf(APPLICANTS.replace("007", "-Kx9aB")), {
    keep: ["id"],
  });
  let text = "";
  for await (const chunk of bytes) text += Buffer.from(chunk);
  expect(text.split("\n").map((line) => line.split(",")[0])).toEqual(["id", "-Kx9aB", "'=1+1", "-3", ""]);
  expect(summary().warnings).toContainEqual(expect.stringContaining("1 kept cell got an apostrophe"));
});

test("totals are not scored, with or without a label, nor is 45 beside 45%", async () => {
  const text = HEADER + lines(10, (i) => `${i},45,own,0.05,staff,ok`);
  expect(await scores(`${text}Total,450,,0.5,,\n`)).toHaveLength(10);
  await expect(score(`${text},450,,0.5,,\n`)).rejects.toThrow(/line 12.*totals/);
  const mixed = `${HEADER}1,45,own,5%,staff,ok\n2,45,own,5,staff,ok\n3,45,own,0.05,staff,ok\n`;
  expect(await scores(mixed, { onInvalid: "flag" })).toEqual([650, null, 650]);
});
