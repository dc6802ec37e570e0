import type { Counts } from "@scorecard/binning/parts";
import type { CardOptions } from "@scorecard/fit";
import { layoutFields, readFields } from "@scorecard/io";
import { type Card, type ColumnStep, OptionError, optionName, pickOptions, policyRules } from "@scorecard/runtime";
import { type Definition, definitionFields, type RowAccount, type Source } from "@scorecard/sample";
import { guardedBy } from "@scorecard/sample/parts";
import type { Database, SqlSource } from "@scorecard/sql";
import type { JobContext } from "./data";
import { columnsFor, type Later, laterDefinition } from "./later";
import { codesUnder, type SampleOptions } from "./samples";

/** The options of reading that apply to a database's text too. */
const MARKERS = { missingValues: readFields.missingValues, notMissing: readFields.notMissing };

/** The options that read later rows as a card's own were read. A type is stated only for a column that is there. */
function laterOptions(later: Later, options: SampleOptions, names: readonly string[], context: JobContext) {
  const { definition, derived } = laterDefinition(later, options, names, context);
  const { inputs, columns } = columnsFor(later, options);
  const own = pickOptions(readFields, later.card.definition ?? {}) as SampleOptions;
  const present = (listed: readonly string[] = []): string[] => listed.filter((name) => names.includes(name));
  return {
    ...pickOptions(MARKERS, own),
    asText: present(own.asText),
    asNumber: present(own.asNumber),
    special: later.card.settings?.special as SampleOptions["special"],
    ...options,
    ...definition,
    derived,
    inputs,
    columns: later.whole ? undefined : columns,
    later: later.outcome === "unused" ? "unlabelled" : "labelled",
  } as const;
}

/** A table of a database under a definition, as `readSamples` and `readLater` give that of a file. */
export async function openDatabase(
  database: Database,
  table: string,
  options: SampleOptions & Pick<CardOptions, "decline" | "refer">,
  context: JobContext,
  later?: Later,
): Promise<{ training: Source; account: RowAccount; inDatabase: SqlSource }> {
  const ofFile = Object.keys(pickOptions(layoutFields, options)).find((key) => !Object.hasOwn(MARKERS, key));
  if (ofFile)
    throw new OptionError(`${optionName(ofFile)} is for reading a file, and a database has no use for it.`, ofFile);
  const given: Definition = pickOptions(definitionFields, options);
  if (given.against !== undefined)
    throw new OptionError(
      `${optionName("against")} compares scores row by row, so it needs the rows in a file.`,
      "against",
    );
  if (!later && given.target === undefined)
    throw new OptionError(`Name the outcome with ${optionName("target")}.`, "target");

  const { columnNames, sqlSource } = await import("@scorecard/sql");
  const source = await sqlSource(
    database,
    table,
    later
      ? laterOptions(later, options, await columnNames(database, table), context)
      : { ...options, codesOf: codesUnder(options) },
  );
  const { account } = source;
  if (later) for (const warning of account.warnings) context.onNote?.(warning);
  const warnings = later ? [] : [...account.warnings, ...(await source.unmatched(policyRules(options)))];
  return { training: source, account: { ...account, warnings }, inDatabase: source };
}

/** What `guardFormulas` gives for rows in memory. A first pass finds the counts to ask for, which take one call. */
export async function guardFormulasIn(
  source: SqlSource,
  card: Parameters<typeof guardedBy>[0],
  minRows: number,
): Promise<Card["derived"]> {
  const requests = new Map<string, readonly number[]>();
  const isTyped = (step: ColumnStep): boolean =>
    source.columns.some(({ name, type }) => name === step.column && type === step.type);
  guardedBy(card, (step, marks) => void (isTyped(step) && requests.set(step.column, marks)), minRows);
  const found = await source.counts([...requests].map(([column, marks]) => ({ column, plan: { marks } })));
  const counts = new Map<string, Counts>([...requests.keys()].map((column, j) => [column, found[j]]));
  return guardedBy(card, (step) => (isTyped(step) ? counts.get(step.column) : undefined), minRows);
}
