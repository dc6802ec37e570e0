import { countScores } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import { type Card, OptionError, optionName, quote } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import type { Check } from "../checks/check";
import { withLimits } from "../checks/checks";
import { approvalRateOf, cutoffApproving, type Pricing, USUAL_APPROVAL } from "../checks/cutoffs";
import { groupResults } from "../checks/groups";
import type { CheckSettings, Limits } from "../checks/options";
import { discriminationOf } from "../checks/performance";
import { unruledRows } from "../checks/rules";
import { type Split, splitChecks } from "../checks/split-checks";
import { MIX } from "../monitor/drift";
import { type Snapshot, snapshotOf } from "../monitor/snapshot";
import type { FairnessSettings } from "./options";
import { protectedGroups } from "./protected-groups";
import { atApprovalRate, cardWithout, cramersV } from "./proxies";

/** A variable's part in the differences between groups. */
export interface VariableGap {
  readonly name: string;
  /** Cramér's V between its bins and the groups. */
  readonly association?: number;
  /** For each group, its mean points less those of the reference group. */
  readonly points: readonly number[];
}

/** A variable that tells much of the column, and the card without it at the nearest approval rate. */
export interface ProxyVariable {
  readonly name: string;
  readonly association: number;
  readonly isRefitted: boolean;
  readonly gini: number;
  readonly approvalRate: number;
  /** Of the group that has the lowest ratio under the card itself. */
  readonly approvalRatio?: number;
}

/** How a card treats the groups of one column. */
export interface Fairness extends Split {
  readonly reference?: string;
  /** The group of 30 rows or more, other than the reference, with the lowest approval ratio. */
  readonly lowest?: string;
  readonly gini: number;
  readonly approvalRate: number;
  /** They add up to each group's mean score less that of the reference. The largest for the lowest group is first. */
  readonly gaps: readonly VariableGap[];
  readonly proxies: readonly ProxyVariable[];
}

export interface FairnessRows {
  /** The rows to compare, with all their columns. */
  readonly source: Source;
  /** The rows on which the card can be refitted without a proxy. */
  readonly training?: Source;
}

type Settings = FairnessSettings & CheckSettings & Pricing & { readonly cutoff?: number };

function gapsOf(card: Card, snapshots: readonly Snapshot[], reference: number, badWeight = 1): VariableGap[] {
  const weighted = ({ good, bad }: Snapshot["bins"][number]) =>
    Array.from(good, (count, i) => count + badWeight * bad[i]);
  const gap = (total: (snapshot: Snapshot) => number): number[] => {
    const means = snapshots.map((snapshot) => total(snapshot) / sum(weighted(snapshot.scores.tally)));
    return means.map((mean) => mean - means[reference]);
  };
  const gaps = [...new Set(card.variables.map(({ name }) => name))].map((name) => {
    const own = [...card.variables.entries()].filter(([, variable]) => variable.name === name);
    const aboveMean = ({ bins: tallies }: Snapshot): number[] =>
      own.flatMap(([v, { bins, meanPoints }]) =>
        weighted(tallies[v]).map((count, b) => count * (bins[b].points - meanPoints)),
      );
    return {
      name,
      association: Math.max(...own.map(([v]) => cramersV(snapshots.map(({ bins }) => bins[v])))),
      points: gap((snapshot) => sum(aboveMean(snapshot))),
    };
  });
  const whole = gap(({ scores: { scores, tally } }) => sum(weighted(tally).map((count, i) => count * scores[i])));
  const mix = whole.map((points, g) => points - sum(gaps.map((each) => each.points[g])));
  return card.segments ? [...gaps, { name: MIX, points: mix }] : gaps;
}

async function fairnessIn(card: Card, rows: FairnessRows, by: string, settings: Settings): Promise<Fairness> {
  const { fairness = [], referenceGroups = [], fairnessCuts = {}, proxyLimit, badWeight } = settings;
  const found = await protectedGroups(rows.source, by, {
    cuts: Object.hasOwn(fairnessCuts, by) ? fairnessCuts[by] : undefined,
    reference: referenceGroups[fairness.indexOf(by)],
  });
  const counted = async (source: Source) => {
    const [snapshot, rest] = [await snapshotOf(source, card), await unruledRows(source, card)];
    return { ...snapshot, rest, unruled: rest === source ? snapshot.scores : await countScores(rest, card) };
  };
  const everyone = await counted(rows.source);
  const whole = everyone.scores;
  const snapshots: (Awaited<ReturnType<typeof counted>> & { name: string })[] = [];
  for (const { name, source } of found.groups) snapshots.push({ name, ...(await counted(source)) });
  const cutoff = settings.cutoff ?? cutoffApproving(whole, USUAL_APPROVAL, settings);
  const approvalRate = approvalRateOf(whole, everyone.unruled, cutoff, settings);
  const groups = groupResults(card, snapshots, whole, cutoff, settings, found.reference);
  const reference = groups.findIndex((group) => group.isReference);
  const [lowest] = [...groups.keys()]
    .filter((g) => g !== reference && groups[g].approvalVerdict)
    .sort((a, b) => groups[a].approvalRate - groups[b].approvalRate);
  const size = ({ points }: VariableGap): number => Math.abs(points[lowest] ?? 0);
  const gaps = gapsOf(card, snapshots, Math.max(0, reference), badWeight).sort((a, b) => size(b) - size(a));

  const proxies: ProxyVariable[] = [];
  const training = card.variables.length > 1 && !card.segments ? rows.training : undefined;
  const pair = lowest === undefined ? [] : [lowest, reference].map((g) => snapshots[g]);
  for (const { name, association = -1 } of gaps) {
    if (association < proxyLimit) continue;
    const without = await cardWithout(card, name, training);
    const { rates, ...figures } = await atApprovalRate(
      without,
      rows.source,
      [everyone, ...pair],
      approvalRate,
      settings,
    );
    const approvalRatio = rates[1] > 0 ? rates[0] / rates[1] : undefined;
    proxies.push({ name, association, isRefitted: training !== undefined, ...figures, approvalRatio });
  }
  return {
    by,
    isPeriods: false,
    cutoff,
    isAssumed: settings.cutoff === undefined,
    hasRules: everyone.rest !== rows.source,
    reference: groups[reference]?.name,
    lowest: groups[lowest]?.name,
    gini: discriminationOf(whole).gini,
    approvalRate,
    groups,
    gaps,
    proxies,
  };
}

/** Refuses choices for columns that are not compared. */
export function checkFairness({ fairness = [], referenceGroups = [], fairnessCuts = {} }: FairnessSettings): void {
  if (referenceGroups.length > fairness.length)
    throw new OptionError(
      `${optionName("referenceGroups")} takes one group for each column of ${optionName("fairness")}, in order.`,
      "referenceGroups",
    );
  const stray = Object.keys(fairnessCuts).find((column) => !fairness.includes(column));
  if (stray !== undefined)
    throw new OptionError(
      `${optionName("fairnessCuts")} names ${quote(stray)}, and ${optionName("fairness")} does not.`,
      "fairnessCuts",
    );
}

/** Compares the groups of each column of `fairness`. It asks its sources for sums only. */
export async function fairnessOf(card: Card, rows: FairnessRows, settings: Settings): Promise<Fairness[]> {
  const found = [];
  for (const column of new Set(settings.fairness)) found.push(await fairnessIn(card, rows, column, settings));
  return found;
}

export const fairnessChecks = (found: readonly Fairness[], limits: Limits): Check[] =>
  found.flatMap((each) =>
    withLimits(splitChecks(each, `group of ${quote(each.by)}`), limits)
      .filter(({ name }) => name !== "groupGini")
      .map((check) => ({
        ...check,
        name: check.name === "approvalRatio" ? "fairApproval" : "fairCalibration",
        title: check.name === "approvalRatio" ? `${check.title} by ${quote(each.by)}` : check.title,
      })),
  );
