// Puts the unsafe columns on the one list of barred ones, except those that the user allows.
import { CAN_SHARE, type Context, INLINE } from "@scorecard/numerics";
import { InputError, optionName, quote } from "@scorecard/runtime";
import { columnOf } from "@scorecard/table";
import { type Barred, withDerived } from "../definition/barred";
import { predictorsOf, type RowAccount, type Samples } from "../samples";
import type { Source } from "../source/source";
import { screenRows, unsafeInRows, unsafeInSource } from "./unsafe";

export interface Screening {
  readonly allow?: readonly string[];
  readonly allowProtected?: boolean;
  /** Columns whose groups are compared, which are protected whatever they seem to be. */
  readonly fairness?: readonly string[];
  /** To force a column in, or to make choices for it, is to allow it. */
  readonly force?: readonly string[];
  readonly variables?: object;
  /** Columns that order the rows in time, and are no predictors. */
  readonly period?: string;
  readonly time?: string;
  /** For a job that only looks at columns: all are kept, and the unsafe ones are listed under `marked`. */
  readonly markOnly?: boolean;
}

type Columns = { readonly columns: readonly { readonly name: string; readonly type: string }[] };

function screened<A extends RowAccount>(account: A, table: Columns, found: readonly Barred[], options: Screening): A {
  const { allow = [], allowProtected, force = [], variables = {}, markOnly } = options;
  const compared = (options.fairness ?? []).flatMap((name): Barred[] => {
    if (!account.barred.some((column) => column.name === name)) columnOf(table, name, { option: "fairness" });
    const reason = `a protected attribute: ${optionName("fairness")} names it`;
    return found.some((column) => column.name === name)
      ? []
      : [{ name, kind: "protected", attribute: "other", reason }];
  });
  const unsafe = [...found, ...compared];
  const dates = new Set(table.columns.flatMap(({ name, type }) => (type === "date" ? name : [])));
  for (const name of allow) {
    const why = dates.has(name)
      ? `a date has no bins. Compute a duration from it with ${optionName("derive")}`
      : account.barred.find((column) => column.name === name)?.reason;
    if (why) throw new InputError(`${optionName("allow")} cannot bring back ${quote(name)}: ${why}.`, "allow");
    columnOf(table, name, { option: "allow" });
  }
  const named = [...allow, ...force, ...Object.keys(variables)];
  const isAllowed = ({ name, kind }: Barred): boolean =>
    named.includes(name) || (kind === "protected" && !!allowProtected);
  const taken = new Set([account.definition.target, ...account.barred.map(({ name }) => name)]);
  const spread = (columns: readonly Barred[]): Barred[] =>
    withDerived([...account.barred, ...columns], [], account.derived).filter(({ name }) => !taken.has(name));
  if (markOnly) return { ...account, marked: spread(unsafe) };

  const refused = spread(unsafe.filter((column) => !isAllowed(column))).filter((column) => !isAllowed(column));
  const wayBack = ({ name, kind }: Barred): string =>
    dates.has(name)
      ? ""
      : `; ${optionName("allow")}${kind === "protected" ? ` or ${optionName("allowProtected")}` : ""} brings it back`;
  const allowed = spread(unsafe).filter(({ name }) => !dates.has(name) && !refused.some((each) => each.name === name));
  const implied = allowed.filter(
    ({ name, kind }) => kind === "protected" && !allowProtected && named.includes(name) && !allow.includes(name),
  );
  return {
    ...account,
    barred: [
      ...account.barred,
      ...refused.map((column) => ({
        ...column,
        cause: column.reason,
        reason: column.reason + wayBack(column),
        unsafe: true,
      })),
    ],
    allowed,
    warnings: [
      ...account.warnings,
      ...implied.map(
        ({ name, reason }) =>
          `${quote(name)} is ${reason}. It may enter because ${optionName("force")} or ${optionName("variables")} names it. Confirm that with ${optionName("allow")}.`,
      ),
    ],
  };
}

/** Bars the IDs, dates, protected attributes and leaks among the predictors. It reads the training rows only. */
export function screenSamples(samples: Samples, options: Screening): Samples {
  const unsafe = unsafeInRows(predictorsOf(samples.training, samples), [options.period, options.time]);
  return screened(samples, samples.training, unsafe, options);
}

/** Screening fewer cells than this takes less time than starting a worker. */
const LEAST_CELLS_FOR_WORKER = 500_000;

/** Only marks those columns. A worker screens a large table, so that this thread can get on with the job. */
export async function markSamples(samples: Samples, options: Screening, { pool, signal }: Context): Promise<Samples> {
  const sample = predictorsOf(samples.training, samples);
  const threads = (CAN_SHARE && sample.rows * sample.columns.length >= LEAST_CELLS_FOR_WORKER && pool) || INLINE;
  const input = { sample, passed: [options.period, options.time] };
  const [unsafe] = await threads.map(screenRows, input, 1, { signal, onWorkers: true });
  return screened(samples, samples.training, unsafe, { ...options, markOnly: true });
}

/** A source whose description leaves some columns out. */
export function withoutColumns(source: Source, names: readonly string[]): Source {
  const hidden = new Set(names);
  return {
    ...source,
    async describe() {
      const description = await source.describe();
      return { ...description, columns: description.columns.filter(({ name }) => !hidden.has(name)) };
    },
    fold: (fold) => withoutColumns(source.fold(fold), names),
  };
}

/** The same for a source of sums, whose description then leaves those columns out. */
export async function screenSource(
  { training, account: given }: { readonly training: Source; readonly account: RowAccount },
  options: Screening,
): Promise<{ training: Source; account: RowAccount }> {
  const account = screened(
    given,
    await training.describe(),
    await unsafeInSource(training, [options.period, options.time]),
    options,
  );
  return {
    training: withoutColumns(
      training,
      account.barred.map(({ name }) => name),
    ),
    account,
  };
}
