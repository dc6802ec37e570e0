import { describe, expect, test } from "vitest";
import { verifyExport } from "../../export/src/node";
import { createRandom } from "../../numerics/src";
import { createScorer, oddsLine, probabilityAt } from "../../runtime/src";
import { calibrateCard, developCard, fitCard, monitorCard, optionsOf, refitCard } from "../src";
import { validateCard } from "../src/validation";

/** Synthetic loans. `pay` is lower in the group "b", and `ofAge` adds to the log-odds. */
function loans(rows, seed = 1, ofAge = () => 0) {
  const { uniform, below } = createRandom(seed);
  return Array.from({ length: rows }, () => {
    const [kin, age, debt, amount] = [uniform() < 0.4 ? "b" : "a", 18 + below(62), below(100), 500 + 100 * below(50)];
    const pay = below(60) + (kin === "a" ? 40 : 0);
    const logOdds = -1.5 + debt / 40 - pay / 40 + ofAge(age, debt);
    const bad = Number(uniform() < 1 / (1 + Math.exp(-logOdds)));
    return { kin, age, debt, pay, amount, channel: ["web", "shop", null][below(3)], w: 1 + below(3), bad };
  });
}

const rows = loans(4000);
const BASE = { target: "bad", weight: "w" };
const MONEY = { exposure: "amount", lgd: 0.6, margin: 0.15 };
const RULES = {
  decline: [{ reason: "Young", when: [{ column: "age", below: 21 }] }],
  refer: [
    {
      reason: "Large",
      when: [
        { column: "amount", above: 5000 },
        { column: "channel", in: ["WEB"], missing: true },
      ],
    },
  ],
};
const total = (items, of = () => 1) => items.reduce((sum, row) => sum + row.w * of(row), 0);
const scored = (card, items = rows) => {
  const { score } = createScorer(card);
  return items.map((row) => ({ ...row, ...score(row) }));
};
const profit = (items) => total(items, ({ amount, bad }) => amount * (bad ? -0.6 : 0.15));

describe.each(["safer", "riskier"])("where higher is %s", (higherIs) => {
  const sign = higherIs === "safer" ? 1 : -1;

  test("decisions and money are those of scoring each row", async () => {
    const referFrom = 600 - sign * 90;
    const options = { ...BASE, ...MONEY, ...RULES, higherIs, approvalRate: 0.5, referFrom, folds: 2 };
    const { fit, evidence } = await developCard(rows, options);
    const all = scored(fit.card);
    const { decisions } = evidence.compared;
    const parts = [
      ({ denial }) => denial === "Young",
      ({ referral }) => referral === "Large",
      ({ decision, score }) => decision === "decline" && score !== null,
      ({ decision, score }) => decision === "refer" && score !== null,
      ({ decision }) => decision === "accept",
    ].map((test) => all.filter(test));
    for (const [i, part] of parts.entries()) {
      expect(part.length).toBeGreaterThan(20);
      expect(decisions[i].share).toBeCloseTo(total(part) / total(all), 10);
      expect(decisions[i].money.profit).toBeCloseTo(profit(part), 3);
    }
    expect(decisions[4].money.expectedLoss).toBeCloseTo(
      total(parts[4], (row) => 0.6 * row.amount * row.probability),
      3,
    );
    expect(Math.abs(decisions[4].share - 0.5)).toBeLessThan(0.02);
    expect((await validateCard(fit.card, rows, MONEY)).decisions[4].money.volume).toBe(
      total(parts[4], (row) => row.amount),
    );
    expect((await fitCard(rows, optionsOf(fit.card))).card.id).toBe(fit.card.id);
  });

  test("a cut-off is found for a bad rate and for the most profit", async () => {
    const { card } = await fitCard(rows, { ...BASE, ...MONEY, higherIs, mostProfit: true });
    const all = scored(card);
    const from = (cutoff) => all.filter(({ score }) => sign * score >= sign * cutoff);
    const cutoffs = [...new Set(all.map(({ score }) => score))].sort((a, b) => sign * (a - b));
    expect(profit(from(card.policy.cutoff))).toBe(Math.max(...cutoffs.map((cutoff) => profit(from(cutoff)))));
    const { policy } = (await fitCard(rows, { ...BASE, higherIs, approvedBadRate: 0.1 })).card;
    expect(policy.cutoff).toBe(cutoffs.find((each) => total(from(each), ({ bad }) => bad) <= 0.1 * total(from(each))));
  });

  test("grades that are found have rising bad rates, enough bads and no concentration", async () => {
    const { card } = await fitCard(rows, { ...BASE, higherIs, gradeCount: 7, minGradeBads: 30 });
    const all = scored(card);
    const grades = [..."1234567"].map((name) => all.filter(({ grade }) => grade === name));
    const rates = grades.map((grade) => total(grade, ({ bad }) => bad) / total(grade));
    for (const [g, grade] of grades.entries()) {
      expect(rates[g]).toBeGreaterThan(rates[g - 1] ?? 0);
      expect(grade.filter(({ bad }) => bad).length).toBeGreaterThanOrEqual(30);
      expect(total(grade) / total(all)).toBeLessThanOrEqual(0.25);
    }
  });
});

test("grades in probabilities follow a calibration and a refit", async () => {
  const { card } = await fitCard(rows, { ...BASE, grades: [{ name: "A", maxPd: 0.1 }, { name: "B" }] });
  const later = loans(2000, 2, () => 1);
  const calibrated = (await calibrateCard(card, later)).card;
  expect(calibrated.policy.grades[0].from).toBeGreaterThan(card.policy.grades[0].from + 10);
  for (const each of [calibrated, (await refitCard(calibrated, later)).card]) {
    const { from } = each.policy.grades[0];
    expect([from, from - 1].map((score) => probabilityAt(oddsLine(each), score) <= 0.1)).toEqual([true, false]);
  }
});

test("without economics there is no profit", async () => {
  const { cutoffs } = await validateCard((await fitCard(rows, BASE)).card, rows);
  expect(cutoffs.filter(({ profit, money }) => profit !== undefined || money)).toEqual([]);
});

test.each([
  [{ gradeCount: 30, minGradeBads: 30 }, /allow no 30 grades .* They allow \d/],
  [{ cutoff: 500, approvalRate: 0.5 }, /`cutoff` or `approvalRate`, not both/],
  [{ mostProfit: true }, /`mostProfit` needs `exposure`/],
  [{ approvedBadRate: 0.5, ...MONEY, exposure: "channel" }, /must be a column of numbers/],
  [{ approvalRate: 0.99, ...RULES }, /rules leave only/],
  [{ margin: 0.1 }, /`margin` needs `lgd`/],
  [{ fairness: ["kind"] }, /"kind"/],
])("%j is refused", (options, message) => expect(fitCard(rows, { ...BASE, ...options })).rejects.toThrow(message));

test("fair lending finds the gap, the variable behind it and the card without that proxy", async () => {
  const options = { fairness: ["kin", "age"], referenceGroups: ["a", 40] };
  const { fit, evidence } = await developCard(rows, { ...BASE, ...options, approvalRate: 0.7, folds: 2 });
  expect(fit.card.variables.map(({ name }) => name)).not.toContain("kin");
  const [kin, age] = evidence.fairness;
  const [a, b] = ["a", "b"].map((name) => scored(fit.card).filter((row) => row.kin === name));
  const mean = (group, of) => total(group, of) / total(group);
  const ratio = mean(b, (row) => row.decision === "accept") / mean(a, (row) => row.decision === "accept");
  expect(kin.groups[1].approvalRatio).toBeCloseTo(ratio, 10);
  expect(kin.groups[1].approvalInterval.map((end) => end > ratio)).toEqual([false, true]);
  expect(kin.gaps[0].name).toBe("pay");
  const gap = mean(b, ({ score }) => score) - mean(a, ({ score }) => score);
  expect(kin.gaps.reduce((sum, { points }) => sum + points[1], 0)).toBeCloseTo(gap, 8);
  expect(kin.proxies.map(({ name }) => name)).toEqual(["pay"]);
  expect(kin.proxies[0].gini).toBeLessThan(kin.gini - 0.05);
  expect(kin.proxies[0].approvalRatio).toBeGreaterThan(0.9);
  expect(age).toMatchObject({ reference: "[35, 50)", proxies: [] });
  const { checks, fairness, verdict } = await validateCard(fit.card, rows, options);
  expect(fairness[0].groups).toEqual(kin.groups);
  expect(checks.filter(({ name }) => name === "fairApproval").map((check) => check.verdict)).toEqual(["red", "green"]);
  expect(verdict).toBe("red");
});

test("approval ratios count a row that a rule decides as not approved", async () => {
  const decline = [{ reason: "Low pay", when: [{ column: "pay", below: 30 }] }];
  const options = { ...BASE, decline, cutoff: 400, fairness: ["kin"] };
  const { fit, evidence } = await developCard(rows, { ...options, folds: 2 });
  const rates = ["a", "b"].map((name) => {
    const group = scored(fit.card).filter(({ kin }) => kin === name);
    return total(group, ({ decision }) => decision === "accept") / total(group);
  });
  expect(rates[1]).toBeLessThan(0.6);
  const { fairness, split } = await validateCard(fit.card, rows, { by: "kin" });
  for (const { groups } of [evidence.fairness[0], fairness[0], split])
    expect(groups.map(({ approvalRate }) => approvalRate)).toEqual(rates.map((rate) => expect.closeTo(rate, 10)));
  expect(fairness[0].proxies[0].approvalRatio).toBeCloseTo(rates[1] / rates[0], 2);
});

test("an absurd input does not let a row pass a rule, and a special code is not absurd", async () => {
  const options = {
    ...BASE,
    special: [-9],
    derive: { load: "debt / (pay + 1)" },
    exclude: ["amount", "load"],
    decline: [{ reason: "Load", when: [{ column: "load", above: 5 }] }],
    refer: [
      {
        reason: "Large",
        when: [
          { column: "amount", above: 50_000 },
          { column: "age", below: 25 },
        ],
      },
    ],
  };
  const { card } = await fitCard(rows, options);
  for (const each of [card, (await refitCard(card, rows)).card, (await calibrateCard(card, rows)).card]) {
    const why = (cells) => {
      const { denial, referral } = createScorer(each).score({ debt: 90, pay: 50, amount: 900, age: 20, ...cells });
      return denial ?? referral;
    };
    expect(why({ pay: 5 })).toBe("Load");
    expect(why({ pay: 9_999_999 })).toBe("Load (not ruled out, since pay is out of range)");
    expect(why({ amount: -999 })).toBe("Large (not ruled out, since amount is out of range)");
    expect(why({ amount: -999, age: 999 })).toMatch(/^Large/);
    for (const cells of [{}, { amount: -9 }, { amount: 49_000 }, { amount: -999, age: 40 }])
      expect(why(cells)).toBeUndefined();
  }
  expect(await verifyExport(card, { format: "sql", dialect: "sqlite" })).toMatchObject({ differences: [] });
});

test("a refit widens the ranges of the rules to its rows", async () => {
  const refer = [{ reason: "Small", when: [{ column: "amount", below: 600 }] }];
  const { card } = await fitCard(rows, { ...BASE, refer });
  const later = rows.map((row) => ({ ...row, amount: 10 * row.amount }));
  const referred = (each) => scored(each, later).filter(({ referral }) => referral).length;
  expect(referred(card)).toBeGreaterThan(1000);
  expect(referred((await refitCard(card, later)).card)).toBe(0);
});

test("validate and monitor put an absurd input of a formula that a rule reads out of range, as scoring does", async () => {
  const decline = [{ reason: "Load", when: [{ column: "load", above: 50 }] }];
  const { card } = await fitCard(rows, { ...BASE, derive: { load: "debt / (pay + 1)" }, force: ["load"], decline });
  const later = rows.map((row, i) => (i % 10 ? row : { ...row, pay: 9_999_999 }));
  const mean = (items) => total(scored({ ...card, policy: undefined }, items), ({ score }) => score) / total(items);
  expect((await monitorCard(card, later)).meanShift).toBeCloseTo(mean(later) - mean(rows), 6);
  const { bins } = (await validateCard(card, later)).variables.find(({ name }) => name === "load");
  expect(bins.find(({ label }) => label === "(out of range)").rows).toBe(400);
});

describe("Regulation B", () => {
  const AGED = { ...BASE, allow: ["age"] };
  const rising = loans(4000, 3, (age) => (age - 50) / 25);
  const shortfall = (card) => {
    const { score } = createScorer(card);
    const gaps = rising.slice(0, 200).map((row) => {
      const scores = Array.from({ length: 62 }, (_, i) => score({ ...row, age: 18 + i }).score);
      return Math.max(...scores.slice(0, 44)) - Math.min(...scores.slice(44));
    });
    return Math.max(...gaps);
  };

  test.each([
    ["classic", rising, {}],
    ["refined", rising, { refine: true }],
    ["crossed", loans(4000, 4, (age, debt) => (age < 45 === debt < 50 ? 1 : -1)), { interactions: 1 }],
  ])("a %s card is raised to meet it, and so is its refit", async (_, data, options) => {
    const free = (await fitCard(data, { ...AGED, ...options, elderly: "ignore" })).card;
    expect(shortfall(free)).toBeGreaterThan(10);
    const { card, notes } = await fitCard(data, { ...AGED, ...options });
    expect(shortfall(card)).toBeLessThanOrEqual(0);
    expect(notes.join()).toContain("Regulation B");
    expect(shortfall((await refitCard(card, data)).card)).toBeLessThanOrEqual(0);
    const { checks } = await validateCard({ ...free, settings: {} }, data);
    expect(checks.find(({ name }) => name === "regulationB").verdict).toBe("red");
  });

  test.each([
    ["rising", rising, {}],
    ["crossed", loans(4000, 4, (age, debt) => (age < 45 === debt < 50 ? 1 : -1)), { interactions: 1 }],
  ])("%s ages in bands of text are raised too, a rare band among them", async (_, data, options) => {
    const BANDS = ["under 35", "35-54", "55-64", "65-78 years", "79+"];
    const bandOf = (age, i) => BANDS[[35, 55, 65, i % 20 ? 99 : 79].filter((cut) => age >= cut).length];
    const banded = data.map((row, i) => ({ ...row, age: bandOf(row.age, i) }));
    const behind = ({ card }) => {
      const { score } = createScorer(card);
      const scores = banded.slice(0, 50).map((row) => BANDS.map((age) => score({ ...row, age }).score));
      return Math.max(...scores.map((own) => Math.max(...own.slice(0, 3)) - Math.min(...own.slice(2))));
    };
    const free = await fitCard(banded, { ...AGED, ...options, elderly: "ignore" });
    expect(behind(free)).toBeGreaterThan(10);
    const fitted = await fitCard(banded, { ...AGED, ...options });
    expect([behind(fitted), behind(await refitCard(fitted.card, banded))]).toEqual([0, 0]);
    const { checks } = await validateCard({ ...free.card, settings: {} }, banded);
    expect(checks.find(({ name }) => name === "regulationB").verdict).toBe("red");
  });

  test("ages in words are said to be unchecked", async () => {
    const banded = rising.map((row) => ({ ...row, age: row.age < 45 ? "younger" : "older" }));
    const { notes } = await fitCard(banded, AGED);
    expect(notes.join()).toContain('"age" holds neither ages in years');
  });

  test("a card that meets it stays as it is", async () => {
    const data = loans(4000, 5, (age) => (50 - age) / 20);
    const [checked, free] = [await fitCard(data, AGED), await fitCard(data, { ...AGED, elderly: "ignore" })];
    expect(checked.card.variables).toEqual(free.card.variables);
    expect(checked.ages).toMatchObject([{ column: "age", shortfall: 0 }]);
  });

  test.each([{ elderly: "fail" }, { derive: { load: "age * 2 + debt" }, force: ["load"] }])("%j fails", (options) =>
    expect(fitCard(rising, { ...AGED, ...options })).rejects.toThrow(/would break US Regulation B/),
  );
});

test("a segmented card has one policy, and gaps that add up", async () => {
  const segments = [{ name: "low", when: [{ column: "pay", below: 50 }] }, { name: "high" }];
  const options = {
    ...BASE,
    ...MONEY,
    ...RULES,
    segments,
    approvalRate: 0.6,
    gradeCount: 5,
    fairness: ["kin"],
    folds: 2,
  };
  const { fit, evidence } = await developCard(rows, options);
  const accepted = scored(fit.card).filter(({ decision }) => decision === "accept");
  expect(evidence.compared.decisions.at(-1).money.profit).toBeCloseTo(profit(accepted), 3);
  const [{ gaps, groups }] = evidence.fairness;
  expect(gaps.map(({ name }) => name)).toContain("(mix of segments)");
  expect(gaps.reduce((sum, { points }) => sum + points[1], 0)).toBeCloseTo(
    groups[1].meanScore - groups[0].meanScore,
    8,
  );
});

describe("validation goes by the economics and the groups of development", async () => {
  const groups = { fairness: ["kin", "age"], referenceGroups: ["b", 30], fairnessCuts: { age: [40] } };
  const { card } = await fitCard(rows, { ...BASE, ...MONEY, ...groups, approvalRate: 0.7 });

  test("with no option repeated", async () => {
    const found = await validateCard(card, rows);
    expect(found).toEqual(await validateCard(card, rows, { ...MONEY, ...groups }));
    const accepted = scored(card).filter(({ decision }) => decision === "accept");
    expect(found.decisions.at(-1).money.profit).toBeCloseTo(profit(accepted), 3);
    expect(found.fairness.map(({ reference }) => reference)).toEqual(["b", "(-inf, 40)"]);
  });

  test("but for those that are given", async () => {
    const { fairness, cutoffs } = await validateCard(card, rows, {
      fairness: ["channel", "kin"],
      profitPerGood: 1,
      lossPerBad: 5,
    });
    expect([fairness[1].reference, cutoffs[0].money]).toEqual(["b", undefined]);
    expect((await validateCard(card, rows, { fairness: [] })).fairness).toEqual([]);
  });

  test("and skips those whose columns are absent, with a note", async () => {
    const { fairness, notes } = await validateCard(
      card,
      rows.map(({ kin, amount, ...rest }) => rest),
    );
    expect(fairness.map(({ reference }) => reference)).toEqual(["(-inf, 40)"]);
    expect(notes.join()).toMatch(/no figures in money: there is no column "amount".*no column "kin"/);
  });
});

test("where no master scale keeps to the limits, the error gives the least share that allows one", async () => {
  const options = { ...BASE, gradeCount: 4, minGradeBads: 150 };
  const { message } = await fitCard(rows, options).catch((error) => error);
  const maxGradeShare = Number(message.match(/They allow 4 with a `maxGradeShare` of (0\.\d+)/)[1]);
  expect((await fitCard(rows, { ...options, maxGradeShare })).card.policy.grades).toHaveLength(4);
  await expect(fitCard(rows, { ...options, maxGradeShare: maxGradeShare - 0.05 })).rejects.toThrow(/allow no 4/);
});

test("a strong card's safest grade may have fewer bads than the others, unless a least number is given", async () => {
  const strong = loans(3000, 2, (_, debt) => (debt - 50) / 18);
  const options = { target: "bad", gradeCount: 5 };
  const graded = scored((await fitCard(strong, options)).card, strong);
  const bads = [..."12345"].map((name) => graded.filter(({ grade, bad }) => grade === name && bad).length);
  expect(bads[0]).toBeGreaterThanOrEqual(5);
  expect(Math.min(...bads.slice(1))).toBeGreaterThanOrEqual(20);
  await expect(fitCard(strong, { ...options, minGradeBads: 20 })).rejects.toThrow(/allow no 5/);
});

test("applicants whose group is unknown are not the default reference, however often approved", async () => {
  const partly = rows.map((row) => ({ ...row, kin: row.pay > 85 ? null : row.kin }));
  const { evidence } = await developCard(partly, { ...BASE, fairness: ["kin"], approvalRate: 0.7 });
  const [{ reference, groups }] = evidence.fairness;
  expect(reference).toBe("a");
  expect(groups.find(({ name }) => name === "(missing)").approvalRatio).toBeGreaterThan(1);
  expect(evidence.headline.checks.map(({ finding }) => finding).join()).toContain("on the training rows");
});

test("a referral band on the wrong side of a cut-off that was found is refused with that cut-off", () =>
  expect(fitCard(rows, { ...BASE, approvalRate: 0.7, referFrom: 900 })).rejects.toThrow(
    /found is \d+, so `referFrom`/,
  ));

test("among many rules that overlap, each counts the rows that it is the first to decide", async () => {
  const limits = rows.map(({ amount }) => amount).sort((a, b) => b - a);
  const decline = Array.from({ length: 55 }, (_, i) => ({
    reason: `Rule ${i}`,
    when: [{ column: "amount", above: limits[10 * (i + 1)] }, ...(i % 2 ? [{ column: "kin", in: ["B"] }] : [])],
  }));
  const { card } = await fitCard(rows, { ...BASE, decline });
  const all = scored(card);
  const { decisions } = await validateCard(card, rows);
  const shares = decline.map(({ reason }) => total(all.filter(({ denial }) => denial === reason)) / total(all));
  expect(shares[54]).toBeGreaterThan(0);
  expect(decisions.slice(0, 55).map(({ share }) => share)).toEqual(shares.map((share) => expect.closeTo(share, 10)));
});

test("of a long list in a rule, only the values that no row has in any spelling are reported", async () => {
  const listed = ["B", ...Array.from({ length: 3000 }, (_, i) => `k${i}`)];
  const exclusions = [{ reason: "Listed", when: [{ column: "kin", in: listed }] }];
  const { warnings } = await fitCard(rows, { ...BASE, exclusions });
  expect(warnings).toContainEqual(expect.stringContaining('The rule "Listed" lists "k0", "k1"'));
});
