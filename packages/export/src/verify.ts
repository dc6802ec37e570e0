import type { Context } from "@scorecard/numerics";
import { type Card, type Given, InputError, readOptions } from "@scorecard/runtime";
import { type Case, cardCases, caseScorer, storedCases } from "./cases/cases";
import { type engineFields, engineFor, runOn, runOnData, verifyFields } from "./engines/engine";
import { outputNames, type ResultRow, resultRow } from "./logic/columns";
import { PROBABILITY_TOLERANCE } from "./logic/self-test";
import type { ExportOptions } from "./options";
export interface Difference {
  /** Counted from 1, as in the file of cases. Real rows come after the cases. */
  readonly case: number;
  readonly purpose: string;
  readonly column: string;
  readonly expected: number | string | null;
  readonly found: number | string | null;
}

export interface Verification {
  readonly engine: string;
  readonly cases: number;
  /** The real rows that were compared, if any were given. */
  readonly rows?: number;
  readonly differences: readonly Difference[];
}

function agree(column: string, expected: Difference["expected"], found: Difference["found"]): boolean {
  if (typeof expected !== "number" || found === null) return (expected ?? "") === (found ?? "");
  const tolerance = column === "probability" ? PROBABILITY_TOLERANCE * expected : 0;
  return Math.abs(Number(found) - expected) <= tolerance;
}

/** Where an engine's results differ from the runtime's, in any column. */
export function compareResults(
  card: Card,
  reasons: number,
  cases: readonly Case[],
  results: readonly ResultRow[],
): Difference[] {
  const score = caseScorer(card, reasons);
  const columns = outputNames(card, reasons);
  return cases.flatMap(({ purpose, cells }, i): Difference[] => {
    const wanted = resultRow(score(cells));
    return columns.flatMap((column) => {
      const [expected, found] = [wanted[column] ?? null, results[i]?.[column] ?? null];
      return agree(column, expected, found) ? [] : { case: i + 1, purpose, column, expected, found };
    });
  });
}

/**
 * Runs an export on its engine and compares it with the runtime: on the card's own cases unless others are given, and
 * on the real rows in `data`.
 */
export async function verifyExport(
  card: Card,
  options: ExportOptions & Given<typeof engineFields>,
  { cases: given, ...context }: { cases?: readonly Case[] } & Context = {},
): Promise<Verification> {
  const settings = readOptions(verifyFields, options);
  const engine = engineFor(card, settings, context.signal);
  const own = given ?? cardCases(card);
  // A column has one type in a run, so the cases in other types have a run of their own.
  const runs = (given ? [given] : [own, storedCases(card, own)]).filter((run) => run.length > 0);
  const results: ResultRow[][] = [];
  for (const run of runs)
    results.push(
      await runOn(
        engine,
        run.map(({ cells }) => cells),
        context,
      ),
    );
  const real =
    settings.data === undefined ? undefined : await runOnData(card, engine, settings.data, settings, context);
  if (real?.cells.length === 0) throw new InputError("The data has no rows to verify on.", "data");
  const rows = real?.cells.map((cells, i) => ({ cells, purpose: `row ${i + 1} of the data` }));
  const cases = runs.flat();
  const differences = compareResults(
    card,
    settings.reasons,
    cases.concat(rows ?? []),
    results.flat().concat(real?.results ?? []),
  );
  return { engine: engine.title, cases: cases.length, ...(rows && { rows: rows.length }), differences };
}
