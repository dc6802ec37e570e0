import { allocate, CAN_SHARE, type Context, INLINE } from "@scorecard/numerics";
import { InputError, quote, readCategory, type ValueType } from "@scorecard/runtime";
import { type Column, type Table, unknownColumn } from "@scorecard/table";
import { blockOf, cellError } from "../block";
import { checkMemory } from "../limits";
import { isWanted, type Settings } from "../read-options";
import { nameAt, type Part, type Source } from "../source";
import { ambiguity, fileEvidence, firstStyle, isOpen, markOf } from "./marks";
import { AMBIGUOUS, CODE, COMMA, evidenceIn, POINT, WORD } from "./numbers";
import { type Coded, type Probe, type Scan, type ScanInput, scanPart } from "./scan";
import { joinTexts, typeText } from "./text-column";

/** Below this much text, starting a worker takes longer than it saves. */
export const THREADED_BYTES = 3 * 2 ** 20;

/** A table as it was read, with what the user should know about how. */
export interface ReadTable extends Table {
  readonly notes: readonly string[];
}

interface Pass extends ScanInput {
  readonly scans: readonly Scan[];
}

function statedTypes(
  names: readonly string[],
  { name, inputs = [], asText, asNumber }: Settings,
): Map<string, ValueType> {
  const stated: [string, ValueType, string][] = [
    ...asText.map((column): [string, ValueType, string] => [column, "category", "--as-text"]),
    ...asNumber.map((column): [string, ValueType, string] => [column, "number", "--as-number"]),
    ...inputs.map((input): [string, ValueType, string] => [input.name, input.type, `the model in ${name}`]),
  ];
  for (const [column, , role] of stated) if (!names.includes(column)) throw unknownColumn(column, names, role);
  return new Map(stated.map(([column, type]) => [column, type]));
}

/** The first cell of a column that passes a test, among the parts that showed any of `bits`. */
function findCell(pass: Pass, p: number, bits: number, passes: (text: string, evidence: number) => boolean) {
  const { position, style } = pass.probes[p];
  for (const [index, part] of pass.parts.entries()) {
    if ((pass.scans[index].seen[p] & bits) === 0) continue;
    const block = blockOf(part, pass.layout);
    const texts = Array.from(block.column(position), (cell) => (typeof cell === "number" ? "" : readCategory(cell)));
    const row = texts.findIndex((text) => text && passes(text, evidenceIn(text, style)));
    if (row >= 0) return { text: texts[row] as string, line: block.lines[row] };
  }
  return undefined;
}

/** Why a column cannot be read as numbers as it stands, if it cannot. */
function numberDoubt(pass: Pass, p: number, seen: number, file: number): InputError | undefined {
  const { name, style } = pass.probes[p];
  const first = (bit: number) => findCell(pass, p, bit, (_, evidence) => evidence === bit);
  const word = seen & WORD && first(WORD);
  if (word) {
    const problem = `${quote(word.text)} is not a number. Name it in --missing-values if it means a gap.`;
    return cellError(pass.layout, word.line, name, problem);
  }
  const [point, comma] = seen & POINT && seen & COMMA ? [first(POINT), first(COMMA)] : [];
  if (point && comma) {
    const problem = `${quote(comma.text)} has a decimal comma, but ${quote(point.text)} on ${pass.layout.unit} ${point.line} has a point. Correct one, or name the column in --as-text.`;
    return cellError(pass.layout, comma.line, name, problem);
  }
  const open = !markOf(seen, file) && findCell(pass, p, AMBIGUOUS, (text, evidence) => isOpen(text, evidence, style));
  return open ? cellError(pass.layout, open.line, name, ambiguity(open.text)) : undefined;
}

/** Closes the holes that blank lines and quoted line breaks left between the parts. */
function compact(values: Float64Array, { scans, offsets }: Pass): Float64Array {
  let rows = 0;
  for (const [index, { lines }] of scans.entries()) {
    if (offsets[index] !== rows) values.copyWithin(rows, offsets[index], offsets[index] + lines.length);
    rows += lines.length;
  }
  return values.subarray(0, rows);
}

function joinLines(scans: readonly Scan[]): Int32Array {
  const lines = allocate(
    Int32Array,
    scans.reduce((sum, scan) => sum + scan.lines.length, 0),
  );
  let rows = 0;
  for (const scan of scans) {
    lines.set(scan.lines, rows);
    rows += scan.lines.length;
  }
  return lines;
}

const isEmpty = (column: Column): boolean => column.type === "number" && column.values.every(Number.isNaN);

/**
 * Reads every part and decides each column's type from all of its cells. One pass reads numbers wherever it can. A
 * second goes back only to parts where that proved wrong: digits in a column of text, or the other decimal mark.
 */
export async function buildTable(source: Source, settings: Settings, context: Context = {}): Promise<ReadTable> {
  const { layout, notes } = source;
  const names = layout.names.map((name, j) => name || nameAt(j));
  const parts: Part[] = [];
  for await (const window of source.windows) parts.push(...window);
  const offsets = [0];
  for (const part of parts) offsets.push(offsets[offsets.length - 1] + part.size);
  const most = offsets[parts.length];
  if (most === 0) throw new InputError(`${layout.name} has no rows.`);

  const types = statedTypes(names, settings);
  const positions = [...names.keys()].filter((j) => isWanted(settings, names[j]));
  const bytes = parts.reduce((sum, part) => sum + ("bytes" in part ? part.bytes.length : 0), 0);
  checkMemory(layout.name, bytes + most * positions.length * 8, settings.memory?.total);
  const style = firstStyle(layout, settings);
  const probes = positions.map((position): Probe => {
    const name = names[position];
    return { name, position, style, values: types.get(name) === "category" ? undefined : allocate(Float64Array, most) };
  });

  const pool = (CAN_SHARE && bytes > THREADED_BYTES && context.pool) || INLINE;
  const scan = (input: ScanInput): Promise<Scan[]> => {
    let done = 0;
    const onResult = (): void => context.onProgress?.({ stage: "Reading", done: ++done, total: parts.length });
    return pool.map(scanPart, input, parts.length, { signal: context.signal, onResult });
  };
  const input = { layout, parts, offsets, probes };
  const pass = { ...input, scans: await scan(input) };
  const lines = joinLines(pass.scans);
  if (lines.length === 0) throw new InputError(`${layout.name} has no rows.`);

  const isLenient = (name: string): boolean =>
    !types.has(name) && (settings.lenient === true || (settings.lenient?.includes(name) ?? false));
  const seen = probes.map((_, p) => pass.scans.reduce((all, each) => all | each.seen[p], 0));
  const file = fileEvidence(seen);
  const revised = probes.map((probe, p): Probe => {
    const isText = seen[p] & WORD || (seen[p] & (CODE | POINT | COMMA)) === CODE;
    if (!probe.values || (isText && !types.has(probe.name))) return { ...probe, values: undefined };
    const doubt = numberDoubt(pass, p, seen[p], file);
    if (doubt && !isLenient(probe.name)) throw doubt;
    if (doubt && settings.lenient === true) notes.push(doubt.message);
    const decimal = markOf(seen[p], file) ?? style.decimal;
    return doubt ? { ...probe, values: undefined } : { ...probe, style: { ...style, decimal } };
  });
  const chosen = pass.scans.map((first) =>
    [...probes.keys()].filter((p) =>
      revised[p].values ? first.seen[p] & AMBIGUOUS && revised[p].style.decimal !== style.decimal : !first.texts.has(p),
    ),
  );
  const again = chosen.some((each) => each.length > 0) ? await scan({ ...input, probes: revised, chosen }) : [];

  const columns = revised.map(({ name, values }, p): Column => {
    if (values) return { name, type: "number", values: compact(values, pass) };
    const pieces = pass.scans.map((first, index) => first.texts.get(p) ?? (again[index].texts.get(p) as Coded));
    const column = joinTexts(name, pieces, lines.length);
    const typed = seen[p] & WORD ? typeText(column, style, settings.dateOrder) : column;
    if (!("problem" in typed)) return typed;
    if (seen[p] & CODE) return column;
    const doubt = cellError(layout, lines[typed.row], name, typed.problem);
    if (!isLenient(name)) throw doubt;
    if (settings.lenient === true) notes.push(doubt.message);
    return column;
  });
  return {
    rows: lines.length,
    columns: columns.filter((column, p) => layout.names[positions[p]] || types.has(column.name) || !isEmpty(column)),
    origin: { name: layout.name, unit: layout.unit, lines },
    notes,
  };
}
