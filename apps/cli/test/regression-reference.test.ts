import { readFileSync } from "node:fs";
import { readTableFile } from "@scorecard/io/node";
import { fitOls, fitRegression } from "@scorecard/ols";
import { selectVariables } from "@scorecard/stepwise";
import { expect, test } from "vitest";
import { describeShared, sharedPath } from "../../../test/support/needs";

const read = (path) => readFileSync(sharedPath(path), "utf8");
const tables = {};
const tableOf = (name) => (tables[name] ??= readTableFile(sharedPath(`data/${name}.csv`), {}));

/** Every number within 1e-6 relative, and all else equal. A p-value of 0 in the reference has underflowed. */
function expectAgreement(found, expected, path = "") {
  if (typeof expected === "object") {
    if (Array.isArray(expected)) expect(found, path).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) expectAgreement(found[key], expected[key], `${path}.${key}`);
  } else if (typeof expected !== "number") expect(found, path).toBe(expected);
  else expect(Math.abs(found - expected), path).toBeLessThanOrEqual(1e-6 * Math.abs(expected) || 1e-300);
}

describeShared("against statsmodels", () => {
  test("the three regressions on taiwan agree", async () => {
    for (const expected of JSON.parse(read("reference/regression_taiwan.json"))) {
      const { model, intercept } = expected;
      expectAgreement(await fitRegression(await tableOf("taiwan"), { target: "bad", model, intercept }), expected);
    }
  });

  test("every stepwise run takes the same steps and ends with the same figures", async () => {
    for (const { data, ...expected } of JSON.parse(read("reference/stepwise.json"))) {
      const { model, direction, criterion, constrained, intercept, normalize } = expected;
      const options = { target: "bad", model, direction, criterion, constrained, intercept, normalize };
      expectAgreement(
        await selectVariables(await tableOf(data), options),
        expected,
        JSON.stringify({ data, ...options }),
      );
    }
  });
});

describeShared("against NIST's certified values", () => {
  const problems = [
    "Norris",
    "Pontius",
    "NoInt1",
    "NoInt2",
    "Filip",
    "Longley",
    ...[1, 2, 3, 4, 5].map((i) => `Wampler${i}`),
  ];
  test.each(problems)("%s keeps all its terms and its digits", (name) => {
    const text = read(`data/nist/${name}.dat`);
    const certified = [...text.matchAll(/^\s+B(\d+)\s+(\S+)\s+(\S+)/gm)].map((match) => match.slice(1).map(Number));
    const rows = text
      .slice(text.lastIndexOf("Data:"))
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.trim().split(/\s+/).map(Number));
    const powers = certified.map(([power]) => power).filter(Boolean);
    const x = rows.map(([, ...row]) => (row.length > 1 ? row : powers.map((power) => row[0] ** power)));
    const { terms } = fitOls(
      x,
      rows.map(([y]) => y),
      { intercept: certified[0][0] === 0 },
    );
    expect(terms).toHaveLength(certified.length);
    const digits = (key, at) =>
      Math.min(...certified.map((row, j) => -Math.log10(Math.abs(terms[j][key] - row[at]) / (Math.abs(row[at]) || 1))));
    expect(digits("estimate", 1)).toBeGreaterThan(name === "Filip" ? 7 : 12);
    expect(digits("stdError", 2)).toBeGreaterThan(name === "Filip" ? 6.5 : 9);
  });
});
