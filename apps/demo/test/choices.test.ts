import { fitCard } from "@scorecard/card";
import { InputError } from "@scorecard/runtime";
import { expect, test } from "vitest";
import { reversedLoans, THIN_AND_THICK } from "../../../test/support/segments";
import { configFile, readConfig } from "../src/choices/config-file";
import { despiteFaults, mismatches, validOptions } from "../src/choices/faults";
import { withValue } from "../src/choices/path";

const loans = reversedLoans(2000);
const fit = (config) => despiteFaults({ target: "bad", ...config }, (options) => fitCard(loans, options));
const rule = (column) => ({ reason: column, when: [{ column, below: 0 }] });
const [thin, thick] = THIN_AND_THICK;

test.each([
  ["a column that is gone", { variables: { gone: { cuts: [1], why: "Policy" } } }, [["variables", "gone"]]],
  ["cuts of text", { variables: { home: { cuts: [1], reason: "Home" } } }, [["variables", "home", "cuts"]]],
  ["groups of numbers", { variables: { income: { groups: [["1"]] } } }, [["variables", "income", "groups"]]],
  [
    "a rule that compares text with a number",
    { exclusions: [rule("income"), { reason: "Staff", when: [{ column: "home", below: 0 }] }] },
    [["exclusions", 1]],
  ],
  ["a policy rule", { decline: [rule("income"), rule("home")] }, [["decline", 1]]],
  ["a referral band above the cut-off", { cutoff: 500, referFrom: 600 }, [["referFrom"]]],
  ["text read as numbers", { asNumber: ["income", "home"] }, [["asNumber", 1]]],
  ["a segment's column that is gone", { segments: [{ ...thin, when: rule("gone").when }, thick] }, [["segments"]]],
  ["a column of one bin", { force: ["home", "income"], variables: { income: { maxBins: 1 } } }, [["force", 1]]],
  [
    "points of a bin that is gone",
    { variables: { income: { points: { old: 1 } } } },
    [["variables", "income", "points"]],
  ],
  [
    "rules",
    { exclusions: [rule("x"), rule("income"), rule("y")] },
    [
      ["exclusions", 0],
      ["exclusions", 2],
    ],
  ],
  ["a formula", { derive: { fine: "income / 2", broken: "incom / 2" } }, [["derive", "broken"]]],
  ["a number out of range", { pdo: -1 }, [["pdo"]]],
  [
    "one segment's cuts",
    { segments: [thin, { ...thick, variables: { home: { cuts: [1] } } }] },
    [["segments", 1, "variables", "home", "cuts"]],
  ],
])("only the choice at fault is set aside: %s", async (_, config, choices) => {
  expect((await fit(config)).faults.map(({ choice }) => choice)).toEqual(choices);
});

test("the choice at fault is found from what its error carries, whatever the message says", async () => {
  const job = async ({ variables }) => {
    if (variables.b) throw new InputError('Unlike "a", it cannot be done.', undefined, "b");
  };
  const { faults } = await despiteFaults({ variables: { a: { cuts: [1] }, b: { cuts: [2] } } }, job);
  expect(faults.map(({ choice }) => choice)).toEqual([["variables", "b", "cuts"]]);
});

test("the outcome and the split are never set aside", async () => {
  await expect(fit({ holdout: 7 })).rejects.toMatchObject({ option: "holdout" });
  await expect(fit({ group: "gone" })).rejects.toMatchObject({ option: "group" });
  await expect(fit({ bad: ["late"] })).rejects.toThrow('"late"');
});

test("a rule that is half typed is a fault of its empty box, and the other rules apply", () => {
  const config = { exclusions: [{ reason: "Staff", when: [{ column: null }] }, rule("income")] };
  expect(mismatches(config)).toMatchObject([{ path: ["exclusions", 0, "when", 0, "column"] }]);
  expect(validOptions(config)).toEqual({ exclusions: [rule("income")] });
});

test("a column may have any name, and taking out its last choice leaves no trace", () => {
  const path = ["variables", "__proto__", "cuts"];
  const config = withValue({}, path, [1]);
  expect(JSON.stringify(config)).toBe('{"variables":{"__proto__":{"cuts":[1]}}}');
  expect(withValue(config, path, undefined)).toEqual({});
});

test("a downloaded config opens with its sections, and asks for its tables", async () => {
  const config = { target: "bad", period: "month", monitor: { by: "month" }, history: { status: "dpd" } };
  const text = await configFile(config, { loans: { name: "a.csv" }, rejects: { name: "b.csv" } });
  const read = await readConfig(text, "scorecard.yaml");
  expect([read.config, read.files.rejects.name, read.unused]).toEqual([config, "b.csv", []]);
});
