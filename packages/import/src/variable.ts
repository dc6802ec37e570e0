import {
  type Bin,
  type Direction,
  defaultMissingReason,
  fullLabel,
  InputError,
  numberLookup,
  optionName,
  quote,
  riskiestPoints,
  type Variable,
} from "@scorecard/runtime";
import { isSpecial } from "./category-rule";
import type { ReadVariable } from "./draft";
import { unguardedLines, withGuardLines } from "./guard-lines";
import { crossedLayout, plainLayout } from "./layout";
import type { Line } from "./lines";
import { firstSlots, type Problem } from "./owners";
import type { LabelOptions } from "./parts";
import { readingLike, type VariableRecord } from "./record";

/** The commonest wording or code of some lines is the variable's, and a line keeps only one that differs. */
function withReasons(name: string, bins: readonly Bin[]): Pick<Variable, "reason" | "reasonCode" | "bins"> {
  const [reason, reasonCode] = (["reason", "reasonCode"] as const).map((key) => {
    const counts = new Map<string | undefined, number>();
    for (const bin of bins) if (bin[key]) counts.set(bin[key], (counts.get(bin[key]) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  });
  const own = (text?: string, shared?: string): string | undefined => (text === shared ? undefined : text);
  return {
    reason: own(reason, name),
    reasonCode,
    bins: bins.map((bin) => ({ ...bin, reason: own(bin.reason, reason), reasonCode: own(bin.reasonCode, reasonCode) })),
  };
}

/** Text as it survives a spreadsheet. */
const bare = (text: string): string => text.replace(/^['\s]+|[\s\p{C}]/gu, "");

function isAsRecorded(name: string, lines: readonly Line[], record: VariableRecord): boolean {
  const isSame = (line: Line, b: number): boolean => bare(line.label) === bare(fullLabel(record as Variable, b));
  return bare(name) === bare(record.name) && lines.length === record.bins.length && lines.every(isSame);
}

/**
 * A variable from its lines. Values that no line covers get its riskiest points and a flag, so they never raise a score.
 * The rules that our own export recorded hold for as long as the labels are those that it wrote.
 */
export function variableOf(
  name: string,
  written: readonly Line[],
  options: LabelOptions & Direction,
  record?: VariableRecord,
): ReadVariable {
  const binOf = ({ place: _, ...bin }: Line): Bin => bin;
  if (record && isAsRecorded(name, written, record)) {
    const { rules, grid, missingReason } = record;
    const bins = written.map((line, b) => ({ ...binOf(line), label: record.bins[b].label }));
    return { variable: { name: record.name, missingReason, rules, grid, ...withReasons(name, bins) }, notes: [] };
  }
  const lines = unguardedLines(written);
  const problem: Problem = (line, text, option) =>
    new InputError(`${lines[line].place}: in ${quote(name)}, ${text}.`, option);
  const ambiguous = record?.rules
    .flatMap((rule) => (rule.type === "category" ? rule.groups.flat() : []))
    .find((text) => /(^| )\|( |$)|%,%|^\(.*\)$|^\[\s*['"]/.test(text));
  if (ambiguous !== undefined)
    throw problem(0, `the bins were edited after export, and a label cannot tell ${quote(ambiguous)} as one category`);

  const layout = (name.includes(" × ") ? crossedLayout : plainLayout)(name, lines, options, problem);
  const { grid, owners, labels } = layout;
  const rules = layout.rules.map((rule) => readingLike(rule, record));
  const slots = firstSlots(owners);
  const unused = [...lines.keys()].filter((line) => !slots.has(line));
  for (const line of unused) {
    const { label, count } = lines[line];
    if (!isSpecial(label)) throw problem(line, `no value can reach ${quote(label)}`);
    if (count > 0)
      throw problem(
        line,
        `${count} rows were ${quote(label)}. Give its codes with ${optionName("special")}`,
        "special",
      );
  }
  const riskiest = riskiestPoints(
    options,
    lines.flatMap(({ points }, line) => (slots.has(line) ? points : [])),
  );
  const [rule] = rules;
  const { missingAs } = options.tool ?? {};
  const isFilled = missingAs !== undefined && !grid && rule.type === "number" && owners[rule.missing] === "unseen";
  const filled = isFilled ? lines[owners[numberLookup(rule)(missingAs)] as number] : undefined;
  const bins = owners.map((owner, slot): Bin => {
    const points = filled && slot === rule.missing ? filled.points : riskiest;
    if (typeof owner !== "number") return { label: labels[slot], count: 0, bad: 0, woe: 0, points, flag: owner };
    // A line that holds two separate ranges fills two bins, and its rows are counted once.
    return { ...binOf(lines[owner]), ...(slots.get(owner) !== slot && { count: 0, bad: 0 }) };
  });
  const isAmongCodes = (slot: number): boolean =>
    !grid &&
    rule.type === "number" &&
    rule.special.some(({ value }) => rule.cuts.filter((cut) => cut <= value).length === slot);
  const added = labels.flatMap((label, slot) =>
    typeof owners[slot] === "number" ? [] : isAmongCodes(slot) ? `the rest of ${label}` : label,
  );
  const gets = filled
    ? `the points of ${quote(filled.label)}, as in toad,`
    : `its ${options.higherIs === "riskier" ? "highest" : "lowest"} points`;
  const guarded = withGuardLines({ name, meanPoints: 0, rules, grid, ...withReasons(name, bins) }, written, options);
  return {
    variable: {
      ...guarded,
      meanPoints: undefined,
      missingReason: record?.missingReason ?? defaultMissingReason(guarded),
    },
    notes: [
      ...layout.notes,
      ...(added.length > 0
        ? [`${quote(name)} has no line for ${added.join(" or ")}, which gets ${gets} and a flag.`]
        : []),
    ],
    warnings: unused.map(
      (line) =>
        `${lines[line].place}: in ${quote(name)}, ${quote(lines[line].label)} names no codes and was left out. If the card has any, give them with ${optionName("special")}.`,
    ),
  };
}
