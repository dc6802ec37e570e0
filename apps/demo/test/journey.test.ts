import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createScorer, loadCard } from "@scorecard/runtime";
import { expect, test } from "vitest";
import { EXAMPLE, scorecard, scratch } from "../../../test/support/cli";
import { drawColumns } from "../../../test/support/draw";
import { reversedLoans } from "../../../test/support/segments";
import { startStudio } from "../../../test/support/studio";
import { button, chooseFile, settled, show } from "./browser.mjs";
import {
  alert,
  binLabels,
  csvOf,
  describeSite,
  download,
  dragCut,
  editVariable,
  eventually,
  exampleRows,
  field,
  figure,
  firstCells,
  fitSample,
  read,
  rebuilds,
  storedKeys,
  textFile,
  type,
  unfold,
} from "./site";

const path = scratch();

describeSite("the workbench", (visit) => {
  test.each([1280, 390])(
    "goes from an upload through edits to the command line's own model, %i pixels wide",
    async (width) => {
      const page = await visit({ viewport: { width, height: 900 } });
      await chooseFile(page, "Choose a file", EXAMPLE);
      await field(page, "Target").selectOption({ label: "bad" });
      await type(page, "Special codes", "-9, -7");
      await field(page, "Exclude amount").check();
      await button(page, "Build the card").click();

      await editVariable(page, "debt_ratio");
      await type(page, "Max bins", "3");
      await eventually(() => binLabels(page)).toHaveLength(3);
      const automatic = await binLabels(page);
      await dragCut(page, "Cut 1", -30);
      await eventually(() => binLabels(page)).not.toEqual(automatic);
      await page.getByText(/^± 0\.\d{4}/).waitFor();
      expect(await figure(page, "Change in IV")).toMatch(/^−0\.\d{4}$/);
      await page
        .getByRole("button", { name: /^Split/ })
        .nth(1)
        .click();
      await page
        .getByLabel(/^Upper cut/)
        .first()
        .fill("0.0123");
      await page.keyboard.press("Enter");
      await page.getByRole("cell", { name: "(-inf, 0.0123)", exact: true }).waitFor();
      const edited = await binLabels(page);

      await editVariable(page, "income");
      await field(page, "Trend").selectOption({ label: "descending" });
      await field(page, "Missing values go to").selectOption({ index: 1 });
      await editVariable(page, "housing");
      await field(page, "Bin of own").selectOption("new");
      await page
        .getByRole("button", { name: /^Merge/ })
        .first()
        .click();
      await show(page, "Selection");
      await field(page, "Use of channel").selectOption("in");
      await show(page, "Card");
      await type(page, "PDO", "40");
      await show(page, "Policy");
      await settled(page);
      await button(page, "Put this cut-off in the model").click();
      await page.getByText("The model’s cut-off is").waitFor();
      await settled(page);

      await page.reload();
      const card = loadCard(await rebuilds(page, path));
      const [model, config] = [path("model.json"), path("scorecard.yaml")];
      const labels = new Map(card.variables.map(({ name, bins }) => [name, bins.map((bin) => bin.label)]));
      expect(labels.get("debt_ratio").slice(0, 4)).toEqual(edited);
      expect(labels.get("income")[0]).toContain("(missing)");
      expect([labels.has("channel"), labels.has("amount"), card.scale.pdo, card.development.rows]).toEqual([
        true,
        false,
        40,
        4000,
      ]);
      expect(card.policy.cutoff).toBeGreaterThan(0);
      expect(read(await download(page, "SQL", path("card.sql")))).toBe(
        scorecard(["export", model, "--format", "sql"]).stdout,
      );
      expect(read(await download(page, "Points as xlsx", path("card.xlsx")))).toMatch(/^PK/);

      const other = await visit({ viewport: { width, height: 900 } });
      await chooseFile(other, "Open a model or config", model);
      await show(other, "Applicant");
      const row = {};
      for (const name of labels.keys()) row[name] = await field(other, name).inputValue();
      await type(other, "income", "9000");
      const scored = createScorer(card, { reasons: 4 }).score({ ...row, income: 9000 });
      await eventually(() => figure(other, "Score")).toBe(String(scored.score));
      expect(await other.getByRole("list", { name: "Reasons" }).getByRole("listitem").allInnerTexts()).toEqual(
        scored.reasons.map((reason) => expect.stringMatching(`^${reason} · [\\d.]+ points lost$`)),
      );
      const total = other.getByRole("row", { name: `Total ${scored.score}` });
      expect(
        await total.evaluate(
          (row) => row.getBoundingClientRect().right <= row.closest("section").getBoundingClientRect().right + 1,
        ),
      ).toBe(true);
      await button(other, "Rebuild it to edit").click();
      await chooseFile(other, "Choose a file", EXAMPLE);
      await other.getByText(`This is model ${card.id} again`).waitFor();
      await show(other, "Data");
      await button(other, "Start afresh").click();
      await chooseFile(other, "Open a model or config", config);
      await other.getByText("Undo brings back your own").waitFor();
      await show(other, "Card");
      await other.getByText(`Its model ID is ${card.id}`).waitFor();
    },
  );

  test("moves and removes a cut by keyboard, and undoes each step", async () => {
    const page = await fitSample(await visit());
    await editVariable(page, "debt_ratio");
    const first = await binLabels(page);
    await page.getByRole("slider", { name: "Cut 1" }).press("ArrowRight");
    await eventually(() => binLabels(page)).not.toEqual(first);
    const moved = await binLabels(page);
    await page.keyboard.press("Delete");
    await eventually(() => binLabels(page)).toHaveLength(first.length - 1);
    for (const [keys, labels] of [
      ["Control+z", moved],
      ["Control+z", first],
      ["Control+y", moved],
    ]) {
      await page.keyboard.press(keys);
      await eventually(() => binLabels(page)).toEqual(labels);
    }
  });

  test("defines the data as a config file does", async () => {
    const page = await visit();
    const withAge = exampleRows(() => true)
      .split("\n")
      .map((line, i) => {
        const status = line.endsWith("1") ? ["late", "written off"][i % 2] : "paid";
        return `${line.replace(/,[^,]*$/, "")},${i === 0 ? "age,status" : `${20 + (i % 50)},${status}`}`;
      });
    const part = (test) => withAge.filter((_, i) => i === 0 || test(i)).join("\n");
    writeFileSync(
      path("loans.csv"),
      part((i) => i % 5 > 1),
    );
    writeFileSync(
      path("test.csv"),
      part((i) => i % 5 === 1),
    );
    writeFileSync(
      path("rejects.csv"),
      part((i) => i % 10 === 0),
    );
    await chooseFile(page, "Choose a file", path("loans.csv"));
    await field(page, "Target").selectOption({ label: "status" });
    for (const label of ["late", "written off"]) await field(page, "Bad outcomes").selectOption({ label });
    await page.getByRole("row", { name: /^age a protected/ }).waitFor();
    await field(page, "Allow age").check();

    await unfold(page, "Which rows count");
    await button(page, "Add a rule").first().click();
    await alert(page, "still to be filled in");
    await type(page, "Reason", "Brokers");
    await field(page, "Column").selectOption({ label: "channel" });
    await field(page, "Add to Conditions 1").selectOption({ label: "Is one of" });
    await type(page, "Is one of", "broker");
    await eventually(() => firstCells(page, "Waterfall of the loans")).toContain("Brokers");

    await unfold(page, "Derived columns");
    await field(page, "Name of a new column").fill("burden");
    await field(page, "Formula").fill("amount / incom");
    await page.getByRole("status").filter({ hasText: '"incom"' }).waitFor();
    await field(page, "Formula").fill("amount / income");
    await page.getByRole("row", { name: "19300 19200 1.00521" }).waitFor();
    await button(page, "Add the column").click();

    await unfold(page, "Which rows are held back");
    await field(page, "Date").selectOption({ label: "opened" });
    await type(page, "Out of time from", "2024-09-01");
    await field(page, "Group").selectOption({ label: "loan_id" });
    await chooseFile(page, "Choose a file: Test table", path("test.csv"));
    await page.getByRole("region", { name: "Waterfall of the test table" }).waitFor();
    await unfold(page, "Reject inference");
    await chooseFile(page, "Choose a file: Rejected applicants", path("rejects.csv"));
    await page.getByRole("region", { name: "Waterfall of the rejects" }).waitFor();

    await page.reload();
    await show(page, "Variables");
    await editVariable(page, "burden");
    await unfold(page, "Bad rate over time");
    await page.getByRole("img", { name: "Bad rate by bin and opened", exact: true }).waitFor();
    const { definition, settings } = await rebuilds(page, path, path("loans.csv"));
    expect(definition).toMatchObject({
      bad: ["late", "written off"],
      allow: ["age"],
      exclusions: [{ reason: "Brokers", when: [{ column: "channel", in: ["broker"] }] }],
      derive: { burden: "amount / income" },
      outOfTimeFrom: "2024-09-01",
      group: "loan_id",
    });
    expect(settings.inferredRejects).toBeGreaterThan(0);
  });

  test("crosses two columns, finds segments, edits each, and sets a policy", async () => {
    const page = await visit();
    const loans = reversedLoans(4000);
    const more = { sex: loans.bad.map((_, row) => "FM"[row % 2]), amount: loans.bad.map((_, row) => 1000 + (row % 7)) };
    writeFileSync(path("reversed.csv"), csvOf({ ...more, ...loans }));
    await chooseFile(page, "Choose a file", path("reversed.csv"));
    await field(page, "Target").selectOption({ label: "bad" });
    await show(page, "Selection");
    await unfold(page, "Kind of card");
    await type(page, "Crossed variables", "1");
    await show(page, "Variables");
    await page.getByTitle("×").click();
    await page.getByRole("region", { name: /^Grid of/ }).waitFor();
    await unfold(page, "Points and reasons");
    await type(page, "Reason", "Use of a thin file");
    await page
      .getByLabel(/^Points of/)
      .first()
      .fill("77");
    await page.keyboard.press("Enter");
    const crossed = (await rebuilds(page, path, path("reversed.csv"))).variables.find(({ grid }) => grid);
    expect([crossed.reason, crossed.bins[0].points]).toEqual(["Use of a thin file", 77]);
    for (let step = 0; step < 3; step++) await button(page, "Undo").click();

    await unfold(page, "Segments");
    await settled(page);
    await button(page, "Look for a split").click();
    await page
      .getByRole("button", { name: /^Split where accounts/ })
      .first()
      .click();
    const segments = page.getByRole("navigation", { name: "Segments" }).getByRole("link");
    await segments.last().waitFor();
    await show(page, "Variables");
    await segments.last().click();
    await editVariable(page, "income");
    await page
      .getByLabel(/^Upper cut/)
      .first()
      .fill("12345");
    await page.keyboard.press("Enter");
    await page.getByText(/^± 0\.\d{4}/).waitFor();
    const edited = await binLabels(page);

    await show(page, "Policy");
    await type(page, "Approval rate", "0.7");
    for (const title of ["Grades", "Money", "Fairness"]) await unfold(page, title);
    await type(page, "Grades to find", "4");
    await field(page, "Exposure").selectOption({ label: "amount" });
    await type(page, "Loss given default", "0.6");
    await type(page, "Margin", "0.1");
    await field(page, "Groups to compare").selectOption({ label: "sex" });
    await settled(page);
    expect(await figure(page, "Profit")).toMatch(/^[\d,]+$/);
    await page.getByRole("cell", { name: /^F/ }).first().waitFor();
    const card = await rebuilds(page, path, path("reversed.csv"));
    const [first, second] = card.variables
      .filter(({ name }) => name === "income")
      .map(({ bins }) => bins.map((bin) => bin.label));
    expect(second.slice(0, edited.length)).toEqual(edited);
    expect(first).not.toContain(edited[0]);
    expect([card.policy.grades.length, card.policy.cutoff > 0]).toEqual([4, true]);
  });

  test("reads a packed file, and edits a ratio that it found, on a card for a share with a reversed scale", async () => {
    const columns = drawColumns(3000, (random) => {
      const [debt, income] = [1, 2].map(() => Math.round(1000 * Math.exp(random.normal())));
      const loss = 1 / (1 + Math.exp(random.normal() / 2 - 4 * Math.log(debt / income)));
      return { debt, income, loss: Math.round(100 * loss) / 100, logOdds: 0 };
    });
    writeFileSync(path("losses.csv.gz"), gzipSync(csvOf(columns)));
    const page = await visit();
    await chooseFile(page, "Choose a file", path("losses.csv.gz"));
    await field(page, "Target").selectOption({ label: "loss" });
    await unfold(page, "Which rows count");
    await field(page, "Kind of outcome").selectOption({ label: "share" });
    await show(page, "Card");
    await settled(page);
    await unfold(page, "Other scales");
    await field(page, "Higher is").selectOption({ label: "riskier" });
    await page.getByText("a higher score is riskier").waitFor();
    await show(page, "Selection");
    await unfold(page, "Kind of card");
    await type(page, "Ratios to find", "1");
    await show(page, "Variables");
    await settled(page);
    const ratio = await page
      .getByRole("navigation", { name: "Variables by IV" })
      .getByRole("link")
      .first()
      .getAttribute("title");
    await editVariable(page, ratio);
    await page
      .getByRole("button", { name: /^Merge/ })
      .first()
      .click();
    await page.getByText(/^± 0\.\d{4}/).waitFor();
    const edited = await binLabels(page);
    await show(page, "Performance");
    await page.getByRole("columnheader", { name: "R²" }).waitFor();
    const card = await rebuilds(page, path, path("losses.csv.gz"));
    expect(card.derived.map(({ name }) => name)).toEqual([ratio]);
    expect(
      card.variables
        .find(({ name }) => name === ratio)
        .bins.map(({ label }) => label)
        .slice(0, edited.length),
    ).toEqual(edited);
    expect(await button(page, "Scores").isDisabled()).toBe(true);
    await button(page, "Open the test sample").click();
    expect(read(await download(page, "WOE table", path("woe.csv")))).toBe(
      scorecard(["score", path("model.json"), path("losses.csv.gz"), "--woe", "--keep", "loss"]).stdout,
    );
    expect(read(await download(page, "Test cases", path("cases.xlsx")))).toMatch(/^PK/);
  });

  test("goes from a history, by a window chosen on its curves, to the command line's loans and a card", async () => {
    const page = await visit();
    await button(page, "Try a sample history").click();
    const curves = page.getByRole("slider", { name: "Window on the curves" });
    await page.getByRole("img", { name: /^Ever at/ }).waitFor();
    const { width } = await curves.boundingBox();
    await curves.click({ position: { x: 8 + (12 / 30) * (width - 16), y: 20 } });
    await page.getByRole("radio", { name: "Bad from 90" }).click();
    const loans = await download(page, "Download the loans", path("history-loans.csv"));
    const [history, join] = ["history", "applications"].map((name) => EXAMPLE.replace("loans.csv", `${name}.csv`));
    const flags = "--id account --period month --status days_past_due --bad-from 90 --window 12".split(" ");
    scorecard(["history", history, ...flags, "--join", join, "--out", path("history")]);
    expect(read(loans)).toBe(read(path("history", "loans.csv")));
    await button(page, "Build a card on these loans").click();
    await settled(page);
    expect((await rebuilds(page, path, loans)).definition).toMatchObject({ group: "account", date: "cohort" });
    await show(page, "History");
    await page.getByRole("button", { name: /bad from 60 within 9$/ }).click();
    await page.getByText("the open loans and their card come from earlier choices").waitFor();
  });

  test("says what to do about a bad file, a bad choice and a bad config, and shows markup as text", async () => {
    const page = await visit();
    await chooseFile(page, "Open a model or config", textFile("bad.yaml", "pdo: many"));
    await alert(page, "In the config file bad.yaml: pdo must be a number");
    const name = "<img src=x>";
    const rows = Array.from(
      { length: 400 },
      (_, i) => `${i % 2 ? "<b>é</b>" : "b"};${i % 20 < (i % 2 ? 12 : 2) ? "late" : "paid"}`,
    );
    const buffer = Buffer.from([`${name};status`, ...rows].join("\n"), "latin1");
    await chooseFile(page, "Choose a file", { name: "loans.csv", mimeType: "text/csv", buffer });
    await alert(page, "“Encoding”");
    await type(page, "Encoding", "windows-1252");
    await field(page, "Target").selectOption({ label: "status" });
    await alert(page, "Say which is bad with “Bad outcomes”");
    await field(page, "Bad outcomes").selectOption({ label: "late" });
    await settled(page);
    await button(page, "Build the card").click();
    await editVariable(page, name);
    expect(await binLabels(page)).toEqual(["b", "<b>é</b>"]);
    expect(await page.locator("main img, main svg b").count()).toBe(0);
  });

  test("takes the sections of the config given to studio, under its flags", async ({ onTestFinished }) => {
    writeFileSync(
      path("given.yaml"),
      "target: bad\npdo: 25\nbaseScore: 500\nfit: { pdo: 40 }\nexport: { table: book }\n",
    );
    const studio = await startStudio([EXAMPLE, "--config", path("given.yaml"), "--base-score", "700"]);
    onTestFinished(studio.stop);
    const page = await visit({ url: studio.url });
    await show(page, "Card");
    expect([await field(page, "PDO").inputValue(), await field(page, "Base score").inputValue()]).toEqual([
      "40",
      "700",
    ]);
    await show(page, "Download");
    expect(await field(page, "Table").inputValue()).toBe("book");
  });

  test("counts the rows and keeps its controls while there is no card, and reads a percentage", async () => {
    const page = await visit();
    const loans = csvOf({ same: Array(200).fill(1), bad: Array.from({ length: 200 }, (_, row) => row % 2) });
    await chooseFile(page, "Choose a file", textFile("flat.csv", loans));
    await field(page, "Target").selectOption({ label: "bad" });
    await type(page, "Test share", "10%");
    await eventually(() => page.getByRole("region", { name: "Waterfall of the loans" }).innerText()).toMatch(
      /20\s+180/,
    );
    await show(page, "Policy");
    await unfold(page, "Money");
    await type(page, "Margin", "1.1%");
    await page.getByText("There is no card yet.").waitFor();
    expect([await field(page, "Margin").isVisible(), await field(page, "Margin").inputValue()]).toEqual([
      true,
      "0.011",
    ]);
  });

  test.each([
    ["Selection", "Kind of card", "Crossed variables"],
    ["Card", "Other scales", "PDO"],
    ["Performance", "Options of the checks", "Folds"],
    ["Policy", "Money", "Margin"],
  ])("keeps what is open and half typed in %s when the card arrives", async (screen, fold, label) => {
    const page = await visit();
    // Until it is released, no worker is asked for a fit.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      const released = new Promise((release) => Object.assign(globalThis, { release }));
      Worker.prototype.postMessage = function (...message) {
        if (message[0].argumentList?.some(({ value }) => value === "fit"))
          released.then(() => post.apply(this, message));
        else post.apply(this, message);
      };
    });
    await button(page, "Fit the sample").click();
    await show(page, screen);
    await unfold(page, fold);
    await field(page, label).fill("3");
    await page.getByRole("main").getByText("Building the card").waitFor();
    await page.evaluate("release()");
    await settled(page);
    expect(await page.locator("details[open] > summary").allInnerTexts()).toEqual([fold]);
    expect(await page.locator("input:focus").inputValue()).toBe("3");
  });

  test("opens the table and options given to studio, and stores the edits but not the loans", async ({
    onTestFinished,
  }) => {
    const studio = await startStudio([EXAMPLE, "--target", "bad", "--pdo", "30", "--rejects", EXAMPLE]);
    onTestFinished(studio.stop);
    const page = await visit({ url: studio.url });
    await show(page, "Card");
    expect(await field(page, "PDO").inputValue()).toBe("30");
    await type(page, "PDO", "50");
    await page.getByText("Doubling every 50 points").waitFor();
    await page.reload();
    await page.getByText("Doubling every 50 points").waitFor();
    await show(page, "Data");
    await page.getByRole("region", { name: "Waterfall of the rejects" }).waitFor();
    expect((await storedKeys(page)).filter((key) => key.startsWith("file"))).toEqual([]);
  });
});
