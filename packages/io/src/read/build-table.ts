import { allocate, type Context } from "@scorecard/numerics";
import { type Input, InputError, letterCode, optionName, quote } from "@scorecard/runtime";
import { type Column, missingMarkers, type Table, withMissing } from "@scorecard/table";
import { checkMemory } from "../input/limits";
import { type Settings, wantedIn } from "../input/options";
import { columnFinder, heldBytes, type Layout, namesOf, type RawTable } from "../input/raw-table";
import { columnEndsInSum, totalsError } from "../input/totals";
import { defaultStyle, fileEvidence, markOf } from "../parse/decimal-mark";
import { AMBIGUOUS, CODE, COMMA, LETTER, POINT, SPELLED, WORD } from "../parse/numbers";
import { errorAt } from "../parse/problem";
import { joinTexts } from "./join-texts";
import { findCell, numberConflict } from "./number-conflict";
import { columnBuffers, compact, gatherParts, runPass } from "./passes";
import type { ColumnPlan, Pass, ScanInput } from "./scan";
import { asBooleans, paddedAmounts, similarLevels, typeText } from "./text-column";

/** A table as it was read, with what the user should know about how. */
export interface ReadTable extends Table {
  readonly notes: readonly string[];
  /** Each `lenient` column that was read as categories, and the message that it would otherwise have raised. */
  readonly doubts: ReadonlyMap<string, string>;
  /** For each of those, the key of the option that would settle it. */
  readonly remedies?: ReadonlyMap<string, string | undefined>;
}

type Types = ReadonlyMap<string, Input>;
type Report = (column: string, conflict: InputError) => void;

function statedTypes(layout: Layout, { inputs = [], asText, asNumber }: Settings): Types {
  const stated = [
    ...asText.map((name) => ({ name, type: "category" as const, option: "asText" })),
    ...asNumber.map((name) => ({ name, type: "number" as const, option: "asNumber" })),
    ...inputs.map((input) => ({ ...input, option: undefined })),
  ];
  const find = columnFinder(layout, inputs);
  for (const { name, option } of stated) find(name, option);
  return new Map(stated.map((input) => [input.name, input]));
}

/** Takes in the whole table, and allocates a buffer for every column that may be numbers. */
async function planScan(raw: RawTable, types: Types, settings: Settings, context: Context): Promise<ScanInput> {
  const { layout } = raw;
  const names = namesOf(layout);
  const parts = await gatherParts(raw, context);
  const offsets = [0];
  for (const part of parts) offsets.push(offsets[offsets.length - 1] + part.size);
  const most = offsets[parts.length];
  if (most === 0) throw new InputError(`${layout.name} has no rows.`);
  const isWanted = wantedIn(settings);
  const positions = [...names.keys()].filter((j) => isWanted(names[j]));
  const whole = "isWhole" in parts[0] && parts[0].isWhole ? parts[0].columns : [];
  const unread = positions.filter((position) => !(whole[position] instanceof Float64Array)).length;
  checkMemory(layout.name, heldBytes(parts) + most * unread * 8, settings.memory?.total);
  const style = defaultStyle(layout.dialect?.delimiter, settings);
  const letters = settings.special?.flatMap((code) => letterCode(String(code)) ?? []);
  const buffers = columnBuffers(Float64Array, unread, most).reverse();
  const codes = columnBuffers(Int32Array, positions.length, most);
  const plans = positions.map((position, p): ColumnPlan => {
    const [name, read] = [names[position], whole[position]];
    const { type = "number", special = letters, binary } = types.get(name) ?? {};
    const values = read instanceof Float64Array ? read : buffers.pop();
    return {
      name,
      position,
      style: { ...style, special, binary },
      values: type === "number" ? values : undefined,
      codes: codes[p],
    };
  });
  return { layout, parts, offsets, plans, lines: allocate(Int32Array, most) };
}

/** How each column should have been scanned, now that all of its cells have been seen. */
function revise(first: Pass, evidence: readonly number[], types: Types, report: Report): ColumnPlan[] {
  const file = fileEvidence(evidence);
  return first.plans.map((plan, p): ColumnPlan => {
    const isText = evidence[p] & WORD || (evidence[p] & (CODE | POINT | COMMA)) === CODE;
    if (!plan.values || (isText && !types.has(plan.name))) return { ...plan, values: undefined };
    const mark =
      markOf(evidence[p], file) ??
      (types.get(plan.name)?.spelled === plan.style.decimal ? plan.style.decimal : undefined);
    const conflict = numberConflict(first, p, evidence[p], mark);
    if (conflict) report(plan.name, conflict);
    const decimal = mark ?? plan.style.decimal;
    return conflict ? { ...plan, values: undefined } : { ...plan, style: { ...plan.style, decimal } };
  });
}

/** Scans again only where the first pass proved wrong: digits in a column of text, or the other decimal mark. */
async function rescan(first: Pass, plans: readonly ColumnPlan[], context: Context): Promise<Pass | undefined> {
  const { scans, ...input } = first;
  const chosen = scans.map(({ evidence, texts }) =>
    [...plans.keys()].filter((p) =>
      plans[p].values
        ? evidence[p] & AMBIGUOUS && plans[p].style.decimal !== input.plans[p].style.decimal
        : !texts.has(p),
    ),
  );
  return chosen.some((each) => each.length > 0) ? runPass({ ...input, plans, chosen }, context) : undefined;
}

/** Spellings that look alike and yet are two categories, since they differ in more than letter case. */
function spellingNotes(columns: readonly Column[], { expected }: Settings): string[] {
  return columns.flatMap((column) => {
    const pair = column.type === "category" && !expected.includes(column.name) && similarLevels(column);
    return pair
      ? [`Column ${quote(column.name)} has both ${pair.map(quote).join(" and ")}, which count as two categories.`]
      : [];
  });
}

const isEmpty = (column: Column): boolean => column.type === "number" && column.values.every(Number.isNaN);

/** Reads every part, as numbers wherever it can, and then decides each column's type from all of its cells. */
export async function buildTable(raw: RawTable, settings: Settings, context: Context = {}): Promise<ReadTable> {
  const { layout, notes } = raw;
  const types = statedTypes(layout, settings);
  const first = await runPass(await planScan(raw, types, settings, context), context, settings.memory?.heap);

  for (const scan of first.scans) notes.push(...(scan.notes ?? []));
  const doubts = new Map<string, string>();
  const remedies = new Map<string, string | undefined>();
  const report: Report = (column, conflict) => {
    if (types.has(column) || !(settings.lenient === true || settings.lenient?.includes(column))) throw conflict;
    doubts.set(column, conflict.message);
    remedies.set(column, conflict.option);
  };
  const evidence = first.plans.map((_, p) => first.scans.reduce((all, scan) => all | scan.evidence[p], 0));
  const plans = revise(first, evidence, types, report);
  const second = await rescan(first, plans, context);
  const lines = compact(first.lines, first);
  if (lines.length === 0) throw new InputError(`${layout.name} has no rows.`);

  function numberColumn({ name, style }: ColumnPlan, p: number, values: Float64Array): Column {
    const letter = evidence[p] & LETTER && findCell(first, p, LETTER);
    if (letter && !settings.inputs?.length) lettered.push(`${quote(name)} (${letter.text})`);
    const isSpelled = evidence[p] & (style.decimal === "," ? SPELLED | COMMA | AMBIGUOUS : SPELLED);
    return { name, type: "number", values: compact(values, first), ...(isSpelled && { spelled: style.decimal }) };
  }

  function textColumn({ name, style }: ColumnPlan, p: number): Column {
    const text = joinTexts(p, first, second);
    const isDate = types.get(name)?.type === "date";
    const typed =
      isDate || (evidence[p] & WORD && !(evidence[p] & CODE))
        ? typeText(text, style, settings.dateOrder, isDate)
        : text;
    if ("cause" in typed) report(name, errorAt(layout, lines[typed.row], { column: name, ...typed }));
    else if (typed.type === "date") return typed;
    const input = settings.inputs?.find((each) => each.name === name);
    const column = asBooleans(withMissing(text, input ? (input.missingValues ?? []) : missingMarkers(text, settings)));
    const padded = evidence[p] & CODE && !types.has(name) && paddedAmounts(column);
    const warning = padded && errorAt(layout, lines[padded.row], { column: name, ...padded.problem });
    // Random keys and postcodes start with a zero about once in ten.
    if (warning && padded.share > 0.5) report(name, warning);
    else if (warning && padded.share > 0.01) notes.push(warning.message);
    return column;
  }

  const lettered: string[] = [];
  const columns = plans.map((plan, p): Column => {
    const description = raw.descriptions?.get(plan.name);
    return {
      ...(plan.values ? numberColumn(plan, p, plan.values) : textColumn(plan, p)),
      ...(description && { description }),
    };
  });
  if (lettered.length > 0) {
    const listed = `${lettered.slice(0, 8).join(", ")}${lettered.length > 8 ? " and others" : ""}`;
    notes.push(
      `SAS's special missing values in ${listed} were read as missing. List them in ${optionName("special")} to give each a bin.`,
    );
  }
  for (const column of columns) {
    if (column.type === "number" && columnEndsInSum(column.values))
      throw totalsError(layout, lines[lines.length - 1], column.name);
  }
  // A delimiter at the end of every line makes a column with no name and no cells.
  const isReal = (column: Column, p: number): boolean =>
    layout.names[plans[p].position] !== "" || types.has(column.name) || !isEmpty(column);
  const origin = { name: layout.name, unit: layout.unit, lines };
  notes.push(...spellingNotes(columns, settings));
  return { rows: lines.length, columns: columns.filter(isReal), origin, notes, doubts, remedies };
}
