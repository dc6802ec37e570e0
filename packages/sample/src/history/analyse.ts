import { counted, OptionError, optionName } from "@scorecard/runtime";
import { rowsWhere, type Table } from "@scorecard/table";
import type { WaterfallStep } from "../definition/population";
import type { Calendar, PeriodLabel } from "./calendar";
import { fromPoints } from "./cases";
import { coverageOf } from "./coverage";
import type { History } from "./history";
import type { JoinCounts } from "./join";
import { caseTable, hasApplication, waterfallOf } from "./loans";
import { ALREADY, BAD, countOutcomes, firstAges, GOOD, type OutcomeCounts, outcomesOf } from "./outcomes";
import { type Proposed, proposeBad, proposeWindow } from "./propose";
import { countRolls, namedRolls, type Roll, type RollRow, rollMatrix } from "./rolls";
import { type Sensitivity, sensitivityOf, windowsUpTo } from "./sensitivity";
import { pooledCurve, type Vintage, vintagesOf } from "./vintages";
import { warningsOf } from "./warnings";

/** What a history shows, as JSON-ready data. */
export interface HistoryFindings {
  readonly accounts: number;
  readonly periods: { readonly unit: Calendar["unit"]; readonly first: PeriodLabel; readonly last: PeriodLabel };
  /** What the curves and the waterfall go by: as chosen, or else as proposed. */
  readonly definition: {
    readonly badFrom: string;
    readonly indeterminateFrom?: string;
    readonly lateFrom?: string;
    readonly window: number;
  };
  /** Whichever of the two was not chosen. With a proposal there are no outcomes. */
  readonly proposal?: { readonly badFrom?: Proposed<string>; readonly window?: Proposed<number> };
  readonly outcomes?: OutcomeCounts;
  readonly outcomesWithApplication?: OutcomeCounts;
  readonly join?: JoinCounts;
  /** The last step leaves the goods and the bads. */
  readonly waterfall: { readonly steps: readonly WaterfallStep[]; readonly good: number; readonly bad: number };
  readonly vintages: readonly Vintage[];
  /** The same curves from each observation point, whose age 0 is the period after it. */
  readonly afterObservation?: readonly Vintage[];
  readonly rolls: readonly Roll[];
  readonly rollMatrix: readonly RollRow[];
  readonly sensitivity: readonly Sensitivity[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export interface HistoryAnalysis {
  readonly findings: HistoryFindings;
  /** The goods and the bads, once the definition of bad and the window are chosen. */
  readonly loans?: Table;
  /** The accounts to score, if the last period is an observation point. */
  readonly today?: Table;
}

/** The sensitivity table has at most this many definitions of bad. */
const MOST_DEFINITIONS = 5;

/** The accounts with a status in the last period, less any that are bad or have no application. */
function todayOf(history: History, notes: string[]): Table {
  const { accounts, options } = history;
  const cases = fromPoints(accounts, [accounts.last]);
  const rank = options.badFrom === undefined ? Infinity : accounts.statuses.rankFrom(options.badFrom, "badFrom");
  const [ages, joined] = [firstAges(accounts, cases, rank, options.probation), hasApplication(history, cases)];
  const chosen = rowsWhere(cases.count, (c) => joined(c) && ages[c] !== ALREADY);
  const unjoined = cases.count - rowsWhere(cases.count, joined).length;
  const bad = cases.count - unjoined - chosen.length;
  if (unjoined > 0) notes.push(`Of today's accounts, left out ${unjoined} with no single application.`);
  if (bad > 0) notes.push(`Of today's accounts, left out ${bad} as already bad.`);
  return caseTable(history, cases, chosen);
}

/** Vintages, roll rates and outcomes. Where the definition of bad or the window is not chosen, it is proposed. */
export function analyseHistory(history: History): HistoryAnalysis {
  const { accounts, openings, options, join, remarks } = history;
  const { calendar, statuses, first, last } = accounts;
  const { indeterminateFrom } = options;
  const rankOf = (option: "badFrom" | "indeterminateFrom"): number | undefined =>
    options[option] === undefined ? undefined : statuses.rankFrom(options[option], option);
  const [chosenRank, indeterminateRank] = [rankOf("badFrom"), rankOf("indeterminateFrom")];
  if (
    statuses.numbers
      ? Number(indeterminateFrom) >= Number(options.badFrom)
      : (indeterminateRank ?? -1) >= (chosenRank ?? Infinity)
  ) {
    throw new OptionError(
      `${optionName("indeterminateFrom")} must be a milder status than ${optionName("badFrom")}.`,
      "indeterminateFrom",
    );
  }
  const points = history.points.filter((point) => point < last);
  const isOnlyToday = points.length === 0 && history.points.length > 0;
  const cases = points.length > 0 ? fromPoints(accounts, points) : openings;
  const agesAt = (status: string, of = cases): Int32Array =>
    firstAges(accounts, of, statuses.rankFrom(status, "badFrom"), of.delay * options.probation);

  const rolls = countRolls(accounts);
  const matrix = rollMatrix(rolls, statuses, [options.badFrom ?? [], indeterminateFrom ?? []].flat());
  const proposedBad = proposeBad(matrix, calendar.unit);
  const badFrom = options.badFrom ?? proposedBad.value;
  const badAges = agesAt(badFrom);
  const curves = vintagesOf(accounts, cases, badAges);
  const proposedWindow = proposeWindow(pooledCurve(curves), calendar.unit);
  const window = options.window ?? proposedWindow.value;
  const isChosen = options.badFrom !== undefined && options.window !== undefined;

  const outcomes = outcomesOf(
    accounts,
    cases,
    window,
    badAges,
    indeterminateRank === undefined ? undefined : firstAges(accounts, cases, indeterminateRank),
  );
  const joined = hasApplication(history, cases);
  const ofJoined = countOutcomes(outcomes, join && rowsWhere(cases.count, joined));
  const badRank = statuses.rankFrom(badFrom, "badFrom");
  const [milder, worse] = [-1, 1].map((side) =>
    matrix
      .filter(({ late, from }) => late && Math.sign(statuses.rankFrom(from, "badFrom") - badRank) === side)
      .map(({ from }) => from),
  );
  const definitions = [...milder.slice(1 - MOST_DEFINITIONS), badFrom, ...worse].slice(0, MOST_DEFINITIONS);
  const notes = [...remarks.notes, ...coverageOf(history).notes];
  if (isChosen && points.some((point, p) => point + window > points[p + 1]))
    notes.push(
      `The observation points are closer than the window, so one default can count at two. An out-of-time sample is only fair from a point at least ${counted(window, calendar.unit)} after those before it.`,
    );
  const today = history.points.includes(last) ? todayOf(history, notes) : undefined;
  const hasOutcomes = isChosen && !isOnlyToday;
  const found = {
    accounts: accounts.count,
    periods: { unit: calendar.unit, first: calendar.label(first), last: calendar.label(last) },
    definition: { badFrom, indeterminateFrom, lateFrom: options.lateFrom ?? statuses.labels[statuses.late], window },
    ...(!isChosen && {
      proposal: {
        ...(options.badFrom === undefined && { badFrom: proposedBad }),
        ...(options.window === undefined && { window: proposedWindow }),
      },
    }),
    ...(hasOutcomes && { outcomes: countOutcomes(outcomes), ...(join && { outcomesWithApplication: ofJoined }) }),
    join: join?.counts,
    waterfall: { steps: waterfallOf(history, cases, ofJoined), good: ofJoined.good, bad: ofJoined.bad },
    vintages: cases === openings ? curves : vintagesOf(accounts, openings, agesAt(badFrom, openings)),
    ...(cases !== openings && { afterObservation: curves }),
    rolls: namedRolls(rolls, statuses),
    rollMatrix: matrix,
    sensitivity: sensitivityOf(
      accounts,
      cases,
      windowsUpTo(curves[0]?.everBad.length ?? 0, window),
      definitions.map((status) => [status, status === badFrom ? badAges : agesAt(status)]),
    ),
    notes,
  };
  const isLoan = (c: number): boolean => (outcomes[c] === GOOD || outcomes[c] === BAD) && joined(c);
  return {
    findings: {
      ...found,
      warnings: [
        ...remarks.warnings,
        ...warningsOf(history, found.vintages, rolls.length, hasOutcomes ? ofJoined : undefined),
      ],
    },
    loans: hasOutcomes ? caseTable(history, cases, rowsWhere(cases.count, isLoan), outcomes) : undefined,
    today,
  };
}
