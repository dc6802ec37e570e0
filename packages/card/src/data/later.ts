import { readFields } from "@scorecard/io";
import {
  type Card,
  cardInputs,
  type Input,
  InputError,
  OptionError,
  optionName,
  pickOptions,
  quote,
  rawInputs,
} from "@scorecard/runtime";
import { columnsNamed, type DrawOptions, drawSamples, inherit, overridden, type Samples } from "@scorecard/sample";
import type { Table } from "@scorecard/table";
import { type Data, isSample, type JobContext } from "./data";
import type { DataOptions } from "./options";
import { readRows } from "./read";
import { accountOfLabelled } from "./samples";

/** What a job needs of later rows. */
export interface Later extends Pick<DrawOptions, "outcome"> {
  readonly card: Pick<Card, "variables" | "segmentColumns" | "policy" | "target" | "definition" | "derived"> &
    Partial<Pick<Card, "settings">>;
  /** Further columns, which may be derived ones. */
  readonly columns?: readonly (string | undefined)[];
  /** Further raw columns that must be there, with their types. */
  readonly inputs?: readonly Input[];
  /** Whether to read every column, and not only those that are needed. */
  readonly whole?: boolean;
}

/**
 * The columns of later rows. `inputs` are the raw ones that must be there, with their types. `columns` adds the raw ones
 * that the definition names. `wanted` are those that the job uses, which may be derived.
 */
export function columnsFor({ card, columns = [], inputs = [] }: Later, options: DataOptions) {
  const wanted = [
    ...cardInputs({ ...card, derived: undefined }).map(({ name }) => name),
    ...columns.filter((name) => name !== undefined),
  ];
  const named = [...wanted, ...columnsNamed(overridden(card, options))].map(
    (name): Input => ({ name, type: "number" }),
  );
  return {
    inputs: [...cardInputs(card), ...inputs],
    columns: rawInputs(named, card.derived).map(({ name }) => name),
    wanted,
  };
}

/** Reads later rows as a card's own were read. The sheet, the lines and the escapes that it names were those of one file. */
async function readAsCard(data: Data, options: DataOptions, context: JobContext, later: Later): Promise<Table> {
  const own = pickOptions(readFields, later.card.definition ?? {}) as DataOptions;
  const { sheet: _sheet, escapes: _escapes, headerLine: _line, skipLines, asText = [], asNumber = [], ...rest } = own;
  const inherited = { ...rest, special: later.card.settings?.special as DataOptions["special"] };
  if (skipLines && !options.skipLines)
    context.onNote?.(`The model's ${optionName("skipLines")} was not applied: it names lines of another file.`);
  const { inputs, columns } = columnsFor(later, options);
  const plan = { inputs, ...(!later.whole && { columns }) };
  const table = await readRows(data, { ...inherited, ...options }, context, plan);
  // A rule's column may be absent, so its type can be stated only once it is known to be there.
  const misread = (names: readonly string[], type: string): string[] =>
    table.columns.flatMap((column) =>
      names.includes(column.name) && columns.includes(column.name) && column.type !== type ? column.name : [],
    );
  const retyped = { asText: misread(asText, "category"), asNumber: misread(asNumber, "number") };
  if (retyped.asText.length + retyped.asNumber.length === 0) return table;
  return readRows(data, { ...inherited, ...retyped, ...options }, { ...context, onNote: undefined }, plan);
}

/** The definition of later rows whose columns are `names`, with a note of each step that is skipped. */
export function laterDefinition(later: Later, options: DataOptions, names: readonly string[], context: JobContext) {
  const found = inherit(later.card, options, names, columnsFor(later, options).wanted, later.outcome === "unused");
  const { target, outcome = "binary" } = overridden(later.card, {});
  if (later.card.target && (options.outcome ?? outcome) !== outcome)
    throw new OptionError(
      `The model's outcome is ${outcome === "share" ? "a share" : "good or bad"}, which ${optionName("outcome")} cannot change.`,
      "outcome",
    );
  if (later.outcome === "required" && found.definition.target === undefined) {
    const problem =
      target === undefined
        ? "The model does not name its outcome"
        : `There is no column ${quote(target)} with the model's outcome`;
    throw new (target === undefined ? OptionError : InputError)(
      `${problem}. Give the column with ${optionName("target")}.`,
      "target",
    );
  }
  for (const note of found.notes) context.onNote?.(note);
  return found;
}

/**
 * Reads later rows under a card's definition. None is held back and no column is barred. Such rows may well lack a
 * value that the definition lists, so that is only noted.
 */
export async function readLater(
  data: Data,
  options: DataOptions,
  context: JobContext,
  later: Later,
): Promise<Samples & { readonly notes: readonly string[] }> {
  if (isSample(data)) return { ...accountOfLabelled(options), training: data, notes: [] };
  const table = await readAsCard(data, options, context, later);
  const names = table.columns.map(({ name }) => name);
  const { definition, derived, notes } = laterDefinition(later, options, names, context);
  const outcome = later.outcome ?? (definition.target === undefined ? "unused" : "required");
  const samples = drawSamples(table, definition, { derived, outcome, mayBeRecent: later.outcome === "unused" });
  for (const warning of samples.warnings) context.onNote?.(warning);
  return { ...samples, barred: [], warnings: [], notes };
}
