import { createRandom } from "@scorecard/numerics";
import { labelRows, tableFrom, takeRows } from "@scorecard/table";
import { describe, expect, test } from "vitest";
import { drawSamples, memorySource, screenSamples } from "../src";
import { unsafeInSource } from "../src/safety/unsafe";

/** Synthetic loans. Each maker is given the row's outcome and some draws. */
function tableOf(makers, { rows = 1500, badRate = 0.2, seed = 1 } = {}) {
  const random = createRandom(seed);
  const unit = () => random.below(1e9) / 1e9;
  const draws = {
    unit,
    normal: () => Math.sqrt(-2 * Math.log(1 - unit())) * Math.cos(2 * Math.PI * unit()),
    between: (low, high) => low + random.below(high - low + 1),
    pick: (...values) => values[random.below(values.length)],
  };
  const loans = Array.from({ length: rows }, () => {
    const row = { bad: Number(unit() < badRate) };
    for (const [name, make] of Object.entries(makers)) row[name] = make({ ...draws, ...row });
    return row;
  });
  return tableFrom(Object.fromEntries(Object.keys(loans[0]).map((name) => [name, loans.map((row) => row[name])])));
}

const screen = (table, definition = {}) => screenSamples(drawSamples(table, { target: "bad", ...definition }), {});
const kindsOf = (makers, options) =>
  Object.fromEntries(screen(tableOf(makers, options)).barred.map(({ name, kind }) => [name, kind]));
const between = (low, high) => (draw) => draw.between(low, high);
const oneOf = (list) => (draw) => draw.pick(...list.split("|"));
const each = (names, value) => Object.fromEntries(names.split(/[,\n]\s*/).map((name) => [name, value]));
const customer = (draw) => 100_003 + 977 * draw.between(0, 299);

describe("by name and values", () => {
  test.each([
    ["id", "customer_id, CustomerID, CUST_NO, custid, SK_ID_CURR, member_id, Loan Sequence Number", customer],
    ["id", "acct_nbr, Kundennummer, id_cliente, numero_contrato, customer, 客户编号, clientRef", customer],
    ["id", "customer_number, borrowerId", between(1, 300)],
    ["id", "x, holder", (draw) => `C${customer(draw)}`],
    [
      "date",
      "opened, x, APP_DT, fecha_alta, Antragsdatum, last_payment_date, date_of_payment, 申请日期",
      between(44_927, 45_626),
    ],
    ["date", "created_at, booked", (draw) => 44_927 + 700 * draw.unit()],
    ["date", "open_date, issue_d", between(21_000, 23_000)],
    ["date", "closeDate", (draw) => draw.pick(0, 20_240_131, 20_230_615, 99_991_231)],
    ["date", "x, period, FIRST_PAYMENT_DATE, payment_month", between(202_401, 202_412)],
    ["date", "first_loan_time", (draw) => draw.pick(20_110_101, 20_151_111.5, 20_180_114)],
    ["date", "x, event_time", between(1_600_000_000, 1_700_000_000)],
    ["date", "year, issue_year, OrigYear", between(2015, 2022)],
    ["date", "cohort, vintage", between(-60, -11)],
    ["date", "issue_d, x", oneOf("Jul-09|Sep-09|DEC-10|9-Jan")],
    ["date", "x", oneOf("2024Q1|2024-Q2|Q3 2024|2024M07|07/2024|März 2024|janv.-24|2024-W05")],
    ["protected", "SEX, GNDR, CODE_GENDER, applicantSex, Geschlecht, sexo, 性别, is_female, MARRIAGE", between(1, 2)],
    [
      "protected",
      "personal_status, MAR_STAT, NAME_FAMILY_STATUS, MaritalStatus, estado_civil, derived_race",
      between(1, 4),
    ],
    [
      "protected",
      "public_assistance, receivesWelfare, foreign_worker, Nationalité, religion, is_disabled",
      between(0, 1),
    ],
    [
      "protected",
      "age, AGE, person_age, age_in_years, custage, cust_yrs_old, ageAtLoanStart, Alter, edad, 年龄",
      between(18, 80),
    ],
    ["protected", "DAYS_BIRTH, dob, yearOfBirth, Geburtsjahr", between(-25_000, -7000)],
    ["protected", "census_tract, zip, ZIP3, PostalCode, post_code, PLZ, home_zipcode", between(100, 140)],
    ["protected", "x, Attribute9", oneOf("male : single|female : divorced/separated/married|male : married/widowed")],
    ["protected", "x", oneOf("M|F|M|F|M|F|M|F|M|F|M|F|M|F|M|F|XNA")],
    ["protected", "x", oneOf("Single|Married|Widowed")],
    ["protected", "x", oneOf("White|Black|Asian|Other")],
    ["protected", "x", oneOf("男|女")],
    ["protected", "x", oneOf("945xx|100xx|606xx")],
    ["protected", "x", oneOf("SW1A 1AA|M1 1AE|B33 8TH")],
  ])("%s: %s", (kind, names, make) => expect(kindsOf(each(names, make))).toEqual(each(names, kind)));

  test.each([
    [
      "loan_age, OWN_CAR_AGE, average, mortgage, CLAGE, age_of_oldest_trade, AccountAge, percentage, usage",
      between(18, 80),
    ],
    ["months_since_last_delinq, num_accounts, account_num, CLNO, number_of_loans, periods_on_book", between(0, 60)],
    ["dependents, CNT_CHILDREN, autopay_disabled, foreign_transactions, zip_match, embrace, sussex", between(0, 3)],
    ["income, salary, loan_amount, balance_at_open_date, year_to_date_income, mileage", between(40_000, 47_000)],
    ["LOAN, x, customer_income, zip_median_income, account_balance", (draw) => 100 * draw.between(10, 900)],
    ["DAYS_ID_PUBLISH, days_since_open_date, days_to_due_date, bureau_score", between(300, 900)],
    ["branch_id, product_id, account_type_id, loan_purpose_code, application_month", between(1, 30)],
    ["approved, applied_for, minority_interest", between(11_000, 59_000)],
    ["year_built, vehicle_year", between(1990, 2022)],
    ["loan_amount", (draw) => draw.pick(200_001, 200_500, 201_012)],
    ["colour", oneOf("white|black|red")],
    ["payment_frequency", oneOf("M|F")],
    ["property", oneOf("single family|condo")],
    ["applicants", oneOf("single|joint")],
    ["purpose", oneOf("marriage|car|home")],
    ["term", oneOf("36 months|60 months|10+ years|12-24")],
  ])("%s may enter", (names, make) => expect(kindsOf(each(names, make))).toEqual({}));
});

const legitimate = {
  bureau: ({ bad, normal }) => Math.round(700 + 50 * normal() - 75 * bad),
  ratio: ({ bad, normal }) => normal() + 0.4 * bad,
  amount: ({ between }) => 100 * between(10, 350),
};
const noisy = ({ bad, normal }) => normal() + 1.65 * bad;

describe.each([1500, 12_000])("leaks in %i rows", (rows) => {
  test.each([
    ["a number that nearly separates", { x: ({ bad, normal }) => normal() + 2.4 * bad }],
    ["a category that does", { x: ({ bad, unit, pick }) => (bad === Number(unit() < 0.96) ? pick("a", "c") : "b") }],
    ["an amount that only some bads have", { x: ({ bad, unit }) => (bad && unit() < 0.15 ? 900 * unit() : 0) }],
    ["a category of bads", { x: ({ bad, unit, pick }) => (bad && unit() < 0.15 ? "legal" : pick("a", "b")) }],
    ["a code of bads", { x: ({ bad, unit, between }) => (bad && unit() < 0.15 ? 55 : 10 * between(1, 9)) }],
    ["a missing value of bads", { x: ({ bad, unit }) => (bad && unit() < 0.15 ? null : unit()) }],
    ["a value that only bads have filled in", { x: ({ bad, unit }) => (bad && unit() < 0.15 ? unit() : null) }],
    ["several that leak together", { x: noisy, y: noisy, z: noisy, w: noisy }],
  ])("%s", async (_, leaks) => {
    const table = tableOf({ ...legitimate, bureau: legitimate.ratio, ...leaks }, { rows });
    const { barred } = screen(table);
    expect(barred.map(({ name, kind }) => [name, kind])).toEqual(Object.keys(leaks).map((name) => [name, "leak"]));
    const found = await unsafeInSource(memorySource(labelRows(table, { target: "bad" })), []);
    expect(barred.map(({ reason }) => reason)).toEqual(found.map(({ reason }) => expect.stringContaining(reason)));
  });

  test("the sum repaid leaks beside the sum lent, which stays", () => {
    const repaid = ({ bad, amount, unit }) => amount * (bad ? 0.7 * unit() : 1 + 0.2 * unit());
    expect(kindsOf({ ...legitimate, received: repaid }, { rows })).toEqual({ received: "leak" });
  });

  test("what follows a default leaks though some cured loans have it, and a bureau's record of it stays", () => {
    const amount = ({ bad, unit }) => (unit() < (bad ? 0.15 : 0.005) ? 900 * unit() : 0);
    const flag = ({ bad, unit }) => (unit() < (bad ? 0.15 : 0.005) ? "Y" : "N");
    const weak = ({ bad, unit }) => Number(unit() < (bad ? 0.15 : 0.05));
    const leaks = { recoveries: amount, WRITE_OFF_AMT: amount, fraud_flag: flag, debt_settlement_flag: flag };
    for (const [name, make] of Object.entries(leaks))
      expect(kindsOf({ ...legitimate, [name]: make }, { rows })).toEqual({ [name]: "leak" });
    const earlier = { chargeoff_within_12_mths: amount, prior_foreclosure: flag, repossession: weak };
    expect(kindsOf({ ratio: legitimate.ratio, ...earlier }, { rows })).toEqual({});
  });

  test("a strong predictor is not blamed with columns that are named for repayments", () => {
    const names = "late_fees, collections_calls, last_pymnt_amnt";
    expect(kindsOf({ bureau: legitimate.bureau, ...each(names, noisy) }, { rows })).toEqual(each(names, "leak"));
  });

  test("strong predictors stay, even where nearly all of their worst rows are bad", () => {
    const debt = ({ bad, unit }) =>
      unit() < (bad ? 0.65 : 0.1) ? null : bad && unit() < 0.18 ? 50 + unit() : 45 * unit();
    const value = ({ bad, unit }) => (unit() < (bad ? 0.09 : 0.003) ? null : unit());
    expect(kindsOf({ ...legitimate, debt, value }, { rows })).toEqual({});
  });
});

test.each([
  [80, 0.3],
  [200, 0.5],
  [1000, 0.015],
])("%i rows with a bad rate of %f lose no legitimate column by chance", (rows, badRate) => {
  const makers = { ...legitimate, area: ({ between }) => `area ${between(1, 40)}` };
  for (let seed = 1; seed <= 25; seed++) expect(kindsOf(makers, { rows, badRate, seed })).toEqual({});
});

test("rows that are held back play no part", () => {
  const table = tableOf({
    month: ({ pick }) => pick(202_401, 202_402),
    x: ({ bad, month, unit }) => (month === 202_402 && bad ? null : unit()),
    y: ({ bad, month, unit }) => (month === 202_401 && bad ? null : unit()),
  });
  const { barred } = screen(table, { date: "month", outOfTimeFrom: "2024-02" });
  expect(barred.map(({ name }) => name)).toEqual(["month", "y"]);
});

test("a leak is found wherever its rows stand in a long table", () => {
  const rows = 20_000;
  const table = tableOf({ ...legitimate }, { rows, badRate: 0.4 });
  const { bad } = labelRows(table, { target: "bad" });
  // These are rows that a draw by position would pass over.
  const isMarked = (row) => bad[row] && Math.imul(row, 0x9e3779b9) >>> 0 > 0.95 * 2 ** 32;
  const [x] = tableFrom({ x: Array.from(bad, (_, row) => (isMarked(row) ? 55 : 10 * (row % 9))) }).columns;
  expect(screen({ ...table, columns: [...table.columns, x] }).barred.map(({ name }) => name)).toEqual(["x"]);
});

describe("with copies of each applicant", () => {
  const makers = {
    risk: ({ bad, normal }) => bad + normal(),
    ...each("a, b, c, d", (draw) => draw.normal()),
    recovered: ({ bad, unit }) => bad * (1 + unit()),
  };
  const once = tableOf(makers, { rows: 500 });
  const barredIn = (table, definition) =>
    screen(table, definition).barred.flatMap(({ name, kind }) => (kind === "leak" ? name : []));

  test("a grid that only remembers them is no leak, and a true leak is still found", () => {
    const repeated = takeRows(
      once,
      Int32Array.from({ length: 6 * once.rows }, (_, row) => row % once.rows),
    );
    expect(barredIn(repeated)).toEqual(["recovered"]);
  });

  test("a frequency counts as so many copies", () => {
    const times = { name: "times", type: "number", values: new Float64Array(once.rows).fill(6) };
    expect(barredIn({ ...once, columns: [...once.columns, times] }, { frequency: "times" })).toEqual(["recovered"]);
  });
});
