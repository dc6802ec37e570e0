import type { HistoryFindings, Vintage } from "@scorecard/sample/history";
import { type Cell, columnsOf, type DataTable } from "../page/table";
import { waterfallTable } from "../parts/waterfall";
import { count, plural } from "../parts/words";

/** Each row's shares add up to 100%. A share that cures is green, and one that worsens into a late status red. */
export function rollsTable({ rollMatrix, periods }: HistoryFindings): DataTable {
  const shown = [...rollMatrix.entries()].filter(
    ([band, row]) => row.rolls > 0 || rollMatrix.some(({ to }) => to[band] > 0),
  );
  const toneOf = (from: number, to: number) =>
    rollMatrix[to].late ? (to > from ? "red" : undefined) : rollMatrix[from].late ? "green" : undefined;
  return {
    title: "Roll rates",
    note: `Where accounts of each status are in the next ${periods.unit}. A cure is a roll from a late status to one that is not late.`,
    columns: [
      { header: "From" },
      { header: "Rolls", format: "count" },
      { header: "Cure", format: "percent" },
      ...columnsOf(
        "percent",
        shown.map(([, { label }]) => label),
        "To",
      ),
    ],
    rows: shown.map(([from, { label, rolls, late, cured, to }]) => [
      label,
      rolls,
      late ? cured / rolls : null,
      ...shown.map(
        ([band]): Cell =>
          to[band] > 0
            ? { value: to[band] / rolls < 0.0005 ? "<0.1%" : to[band] / rolls, tone: toneOf(from, band) }
            : null,
      ),
    ]),
  };
}

export function sensitivityTable({ sensitivity, definition, periods, afterObservation }: HistoryFindings): DataTable {
  const definitions = [...new Set(sensitivity.map(({ badFrom }) => badFrom))];
  const windows = [...new Set(sensitivity.map(({ window }) => window))];
  // From an observation point, who is already bad depends on the definition, and so does the count.
  const hasOwnCount = (badFrom: string): boolean => Boolean(afterObservation) || badFrom === definitions[0];
  return {
    title: "Bad rate by window and definition",
    note: "The bad rate is of all mature accounts, with or without an application, indeterminates included. The choice on this page is marked.",
    columns: [
      { header: `Window, ${periods.unit}s`, format: "count" },
      ...definitions.flatMap((badFrom) => {
        const group = `Bad from ${badFrom}`;
        return [
          ...columnsOf("count", hasOwnCount(badFrom) ? ["Mature"] : [], afterObservation && group),
          { header: "Bads", format: "count", group } as const,
          { header: "Rate", format: "percent", digits: 2, group } as const,
        ];
      }),
    ],
    rows: windows.map((window) => [
      window,
      ...sensitivity
        .filter((each) => each.window === window)
        .flatMap(({ badFrom, mature, bad }): Cell[] => {
          const mark =
            window === definition.window && badFrom === definition.badFrom && ({ tone: "amber", note: "►" } as const);
          return [...(hasOwnCount(badFrom) ? [mature] : []), bad, { value: bad / mature, ...mark }];
        }),
    ]),
  };
}

export function outcomesTable({
  waterfall: { steps, good, bad },
  proposal,
  afterObservation,
}: HistoryFindings): DataTable {
  const each = afterObservation
    ? "An account counts once at each observation point at which it has a status, under"
    : "An account counts under";
  return {
    ...waterfallTable(proposal ? "Waterfall, if the proposal is taken" : "Waterfall", steps),
    note: `${each} the first step that takes it out. That leaves ${plural(good, "good")} and ${plural(bad, "bad")}.`,
  };
}

/** The vintage curves at the windows of the sensitivity table. */
export function cohortsTable({ sensitivity, periods }: HistoryFindings, vintages: readonly Vintage[]): DataTable {
  const windows = [...new Set(sensitivity.map(({ window }) => window))];
  const group = `Ever bad within so many ${periods.unit}s`;
  return {
    title: "Cohorts",
    columns: [
      { header: "Cohort" },
      { header: "Accounts", format: "count" },
      ...windows.map((window) => ({ header: count(window), format: "percent" as const, digits: 2, group })),
    ],
    rows: vintages.map(({ cohort, accounts, everBad }) => [
      String(cohort),
      accounts,
      ...windows.map((window) => (window > everBad.length ? "" : everBad[window - 1] / accounts)),
    ]),
  };
}

/** Where the window or the definition of bad comes from. */
export const choiceInWords = (proposed?: { readonly supported: boolean }): string =>
  !proposed ? "chosen" : proposed.supported ? "proposed" : "proposed, on weak evidence";

/** What bad means, in a sentence. */
export function definitionInWords({ definition, periods, afterObservation }: HistoryFindings): string {
  const { badFrom, indeterminateFrom, window } = definition;
  const span = plural(window, periods.unit);
  const between = indeterminateFrom === undefined ? "" : `, and indeterminate from ${indeterminateFrom}`;
  return `An account is bad from the status ${badFrom}${between}, by its worst in ${afterObservation ? `the ${span} after the observation point` : `its first ${span}`}.`;
}

export function joinInWords({ join }: HistoryFindings): string | undefined {
  if (!join) return undefined;
  const conflicts = join.conflicting > 0 ? `, besides ${count(join.conflicting)} with conflicting applications` : "";
  return `IDs in both tables: ${count(join.matched)}${conflicts}. Only in the history: ${count(join.historyOnly)}. Only among the applications: ${count(join.applicationsOnly)}.`;
}
