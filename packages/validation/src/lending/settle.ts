import { countScores, type ScoreCounts } from "@scorecard/fit";
import {
  type Card,
  InputError,
  OptionError,
  optionName,
  type Policy,
  percent,
  pickOptions,
  reaches,
  sealCard,
} from "@scorecard/runtime";
import { cumulativeTotals } from "../checks/cumulative";
import { cutoffsIn } from "../checks/cutoffs";
import { checkEconomics } from "../checks/economics";
import { type Book, splitByRules } from "../checks/rules";
import { badWeightOf } from "../monitor/monitor";
import { cumulativeOf, moneyOf } from "./book";
import { findGrades } from "./master-scale";
import { type LendingOptions, reviewFields, targetFields } from "./options";

const TARGETS = ["approvalRate", "approvedBadRate", "mostProfit"] as const;

/** The options of lending, with a band of referrals that has to wait for its cut-off. */
export type Lending = LendingOptions & Pick<Policy, "referFrom">;

export const findsCutoff = (options: LendingOptions): boolean => TARGETS.some((key) => options[key]);

/** Refuses options that say one thing twice, or that lack what they need. */
export function checkLending(options: LendingOptions & Policy): void {
  checkEconomics(options);
  const given = (key: keyof typeof options): boolean => options[key] !== undefined && options[key] !== false;
  for (const keys of [
    ["cutoff", ...TARGETS],
    ["grades", "gradeCount"],
  ] as const) {
    const [first, second] = keys.filter(given);
    if (second) throw new OptionError(`Give ${optionName(first)} or ${optionName(second)}, not both.`, second);
  }
  const idle = (["minGradeBads", "maxGradeShare"] as const).find((key) => given(key) && !given("gradeCount"));
  if (idle) throw new OptionError(`${optionName(idle)} needs ${optionName("gradeCount")}.`, idle);
  if (given("referFrom") && !given("cutoff") && !findsCutoff(options))
    throw new OptionError(`${optionName("referFrom")} needs a ${optionName("cutoff")} to end its band.`, "referFrom");
  if (options.mostProfit && !given("margin") && !given("profitPerGood"))
    throw new OptionError(
      `${optionName("mostProfit")} needs ${optionName("exposure")}, ${optionName("lgd")} and ${optionName("margin")}, or else ${optionName("profitPerGood")} and ${optionName("lossPerBad")}.`,
      "mostProfit",
    );
}

/** Rules come first, so a target is met among the applicants that they leave. */
async function findCutoff(card: Card, book: Book, scores: ScoreCounts, options: LendingOptions): Promise<number> {
  const { approvalRate, approvedBadRate, profitPerGood = 0, lossPerBad = 0 } = options;
  const badWeight = badWeightOf(card);
  const { rest } = await splitByRules(book, card);
  const left = rest === book ? scores : await countScores(rest.loans, card);
  const loans = cumulativeTotals(left, badWeight);
  const amounts = options.mostProfit && rest.amounts ? await cumulativeOf(card, rest.amounts, badWeight) : undefined;
  const [goods, bads] = cumulativeTotals(scores, badWeight)();
  const rows = cutoffsIn([left]).map((cutoff) => {
    const [good, bad] = loans(cutoff);
    const profit = amounts ? moneyOf(amounts(cutoff), options).profit : profitPerGood * good - lossPerBad * bad;
    return { cutoff, share: (good + bad) / (goods + bads), badRate: bad / (good + bad), profit: profit as number };
  });
  const refusal = (key: string, problem: string): InputError =>
    new InputError(`No cut-off meets ${optionName(key)} on the training rows: ${problem}.`, key);
  const greatest = (value: (row: (typeof rows)[number]) => number) =>
    rows.reduce((best, row) => (value(row) > value(best) ? row : best));
  if (rows.length === 0) throw new InputError("The policy's rules decide every row, so there is no cut-off to find.");
  if (approvalRate !== undefined) {
    if (rows[0].share < approvalRate - 1e-9)
      throw refusal("approvalRate", `the policy's rules leave only ${percent(rows[0].share)} of the applicants`);
    return greatest(({ share }) => -Math.abs(share - approvalRate)).cutoff;
  }
  if (approvedBadRate !== undefined) {
    const found = rows.find(({ badRate }) => badRate <= approvedBadRate);
    if (found) return found.cutoff;
    const least = greatest(({ badRate }) => -badRate).badRate;
    throw refusal("approvedBadRate", `the lowest bad rate of any is ${percent(least, 2)}`);
  }
  const best = greatest(({ profit }) => profit);
  if (best.profit > 0) return best.cutoff;
  throw refusal("mostProfit", "none makes a profit");
}

/** The card with the cut-off and the grades that the options ask to be found, and a record of those options. */
export async function settlePolicy(card: Card, book: Book, scores: ScoreCounts, options: Lending): Promise<Card> {
  const { gradeCount, referFrom } = options;
  const found = {
    ...(findsCutoff(options) && { cutoff: await findCutoff(card, book, scores, options), referFrom }),
    ...(gradeCount && { grades: findGrades(scores, { ...options, gradeCount }, badWeightOf(card)) }),
  };
  if (found.cutoff !== undefined && referFrom !== undefined && reaches(card.scale, referFrom, found.cutoff))
    throw new InputError(
      `The cut-off that was found is ${found.cutoff}, so ${optionName("referFrom")} must be a riskier score than that, and not ${referFrom}.`,
      "referFrom",
    );
  const recorded = {
    ...pickOptions(targetFields, options),
    ...pickOptions(reviewFields, options),
    ...(referFrom !== undefined && { referFrom }),
  };
  if (Object.keys(recorded).length === 0) return card;
  const policy = Object.keys(found).length > 0 ? { ...card.policy, ...found } : card.policy;
  return sealCard({ ...card, policy, settings: { ...card.settings, ...recorded } });
}
