import type { Context } from "@scorecard/numerics";
import { InputError, quote, type ValueType } from "@scorecard/runtime";
import { type Column, type Table, unknownColumn } from "@scorecard/table";
import { cellError } from "../block";
import { checkMemory } from "../limits";
import { type Settings, wantedIn } from "../read-options";
import { namesOf, type Source, textBytes } from "../source";
import { fileEvidence, firstStyle, markOf } from "./marks";
import { numberDoubt } from "./number-doubt";
import { AMBIGUOUS, CODE, COMMA, POINT, WORD } from "./numbers";
import { columnRooms, compact, gatherParts, joinLines, runPass } from "./passes";
import type { Coded, Pass, Probe, ScanInput } from "./scan";
import { joinTexts, lookAlikes, typeText } from "./text-column";

/** A table as it was read, with what the user should know about how. */
export interface ReadTable extends Table {
  readonly notes: readonly string[];
  /** Each `lenient` column that was read as categories, and the message that it would otherwise have raised. */
  readonly doubts: ReadonlyMap<string, string>;
}

type Types = ReadonlyMap<string, ValueType>;
type Raise = (column: string, doubt: InputError) => void;

function statedTypes(names: readonly string[], { name, inputs = [], asText, asNumber }: Settings): Types {
  const stated = [
    ...asText.map((column) => [column, "category", "--as-text"] as const),
    ...asNumber.map((column) => [column, "number", "--as-number"] as const),
    ...inputs.map((input) => [input.name, input.type, `the model in ${name}`] as const),
  ];
  const known = new Set(names);
  for (const [column, , role] of stated) if (!known.has(column)) throw unknownColumn(column, names, role);
  return new Map(stated.map(([column, type]) => [column, type]));
}

/** Takes in the whole source, and sets aside room for every column that may be numbers. */
async function planScan(
  source: Source,
  settings: Settings,
  context: Context,
): Promise<{ input: ScanInput; types: Types }> {
  const { layout } = source;
  const names = namesOf(layout);
  const parts = await gatherParts(source, context);
  const offsets = [0];
  for (const part of parts) offsets.push(offsets[offsets.length - 1] + part.size);
  const most = offsets[parts.length];
  if (most === 0) throw new InputError(`${layout.name} has no rows.`);
  const types = statedTypes(names, settings);
  const isWanted = wantedIn(settings);
  const positions = [...names.keys()].filter((j) => isWanted(names[j]));
  checkMemory(layout.name, textBytes(parts) + most * positions.length * 8, settings.memory?.total);
  const style = firstStyle(layout, settings);
  const rooms = columnRooms(positions.length, most);
  const probes = positions.map((position, p): Probe => {
    const name = names[position];
    return { name, position, style, values: types.get(name) === "category" ? undefined : rooms[p] };
  });
  return { input: { layout, parts, offsets, probes }, types };
}

/** How each column should have been scanned, now that all of its cells have been seen. */
function revise(first: Pass, seen: readonly number[], types: Types, raise: Raise): Probe[] {
  const file = fileEvidence(seen);
  return first.probes.map((probe, p): Probe => {
    const isText = seen[p] & WORD || (seen[p] & (CODE | POINT | COMMA)) === CODE;
    if (!probe.values || (isText && !types.has(probe.name))) return { ...probe, values: undefined };
    const doubt = numberDoubt(first, p, seen[p], file);
    if (doubt) raise(probe.name, doubt);
    const decimal = markOf(seen[p], file) ?? probe.style.decimal;
    return doubt ? { ...probe, values: undefined } : { ...probe, style: { ...probe.style, decimal } };
  });
}

/** Scans again only where the first pass proved wrong: digits in a column of text, or the other decimal mark. */
async function rescan(first: Pass, probes: readonly Probe[], context: Context): Promise<Pass | undefined> {
  const { scans, ...input } = first;
  const chosen = scans.map(({ seen, texts }) =>
    [...probes.keys()].filter((p) =>
      probes[p].values
        ? seen[p] & AMBIGUOUS && probes[p].style.decimal !== input.probes[p].style.decimal
        : !texts.has(p),
    ),
  );
  return chosen.some((each) => each.length > 0) ? runPass({ ...input, probes, chosen }, context) : undefined;
}

/** Exports compare categories exactly, so spellings are not merged. The user is told of them instead. */
function spellingNotes(columns: readonly Column[], { expected }: Settings): string[] {
  return columns.flatMap((column) => {
    const pair = column.type === "category" && !expected.includes(column.name) && lookAlikes(column);
    return pair
      ? [`Column ${quote(column.name)} has both ${pair.map(quote).join(" and ")}, which count as two categories.`]
      : [];
  });
}

const isEmpty = (column: Column): boolean => column.type === "number" && column.values.every(Number.isNaN);

/** Reads every part, as numbers wherever it can, and then decides each column's type from all of its cells. */
export async function buildTable(source: Source, settings: Settings, context: Context = {}): Promise<ReadTable> {
  const { layout, notes } = source;
  const { input, types } = await planScan(source, settings, context);
  const first = await runPass(input, context, settings.memory?.heap);
  const lines = joinLines(first);
  if (lines.length === 0) throw new InputError(`${layout.name} has no rows.`);

  const doubts = new Map<string, string>();
  const raise: Raise = (column, doubt) => {
    if (types.has(column) || !(settings.lenient === true || settings.lenient?.includes(column))) throw doubt;
    doubts.set(column, doubt.message);
  };
  const seen = first.probes.map((_, p) => first.scans.reduce((all, scan) => all | scan.seen[p], 0));
  const probes = revise(first, seen, types, raise);
  const second = await rescan(first, probes, context);
  const columns = probes.map(({ name, values, style }, p): Column => {
    if (values) return { name, type: "number", values: compact(values, first) };
    const pieces = first.scans.map((scan, i) => (scan.texts.get(p) ?? second?.scans[i].texts.get(p)) as Coded);
    const column = joinTexts(name, pieces, lines.length);
    const typed = seen[p] & WORD && !(seen[p] & CODE) ? typeText(column, style, settings.dateOrder) : column;
    if (!("problem" in typed)) return typed;
    raise(name, cellError(layout, lines[typed.row], name, typed.problem));
    return column;
  });
  // A delimiter at the end of every line makes a column with no name and no cells.
  const isReal = (column: Column, p: number): boolean =>
    layout.names[probes[p].position] !== "" || types.has(column.name) || !isEmpty(column);
  const origin = { name: layout.name, unit: layout.unit, lines };
  return {
    rows: lines.length,
    columns: columns.filter(isReal),
    origin,
    notes: [...notes, ...spellingNotes(columns, settings)],
    doubts,
  };
}
