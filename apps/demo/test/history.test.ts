import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { uploadOf } from "../src/choices/files";
import { history } from "../src/engine/production";

const bytes = readFileSync(new URL("../../../examples/synthetic-history.csv", import.meta.url));
const table = uploadOf(new File([bytes], "history.csv"));
const OPTIONS = { id: "account", period: "month", status: "days_past_due", badFrom: "60", window: 6 };
const ROLES = { target: "bad", group: "account", date: "cohort" };

test.each([
  [{}, ROLES],
  [{ observe: ["2023-03", "2023-09"] }, { ...ROLES, panel: true }],
])("the loans of a history with %j get the options that the command line writes", async (more, roles) => {
  expect((await history({ table, options: { ...OPTIONS, ...more } })).roles).toEqual(roles);
});
