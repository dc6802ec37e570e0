import { categoryKey, optionName, quote, type Rule } from "@scorecard/runtime";
import { type Owner, type Problem, slotFinder } from "./owners";
import { type LabelOptions, type Part, piecesOf } from "./parts";

/** A rule, and for each of its slots the line that it came from. */
export interface ReadRule {
  readonly rule: Rule;
  readonly owners: readonly Owner[];
  readonly notes: readonly string[];
}

const MISSING = /^([(<_]?(missing|blank|empty|null|nan?|n\/a|no (info(rmation)?|data))( values?)?[)>_]?|\.)$/i;
/** In a list of categories, NA may be one of them. */
const LISTED_MISSING = /^[(<_]?(missing|blank|null)[)>_]?$/i;
/** A bare "other" is a category of much real data, so it is not among these. */
const REST = /^(\((all )?(others?|else|rest)\)|(all|any) others?|(anything |everything )?else|otherwise|_unknown_)$/i;
/** What R and pandas read as a missing value in a column of text. */
const MISSING_MARKERS = ["NA", "N/A", "NaN", "NULL"];

/** optbinning's line for all special codes, which does not say what they are. */
export const isSpecial = (label: string): boolean => /^special$/i.test(label);

export function onlyLine(parts: readonly Part[], what: string, problem: Problem): number | undefined {
  const second = parts.find(({ line }) => line !== parts[0].line);
  if (second) throw problem(second.line, `${what} in two bins`);
  return parts[0]?.line;
}

export const isMissing = ({ label, isItem }: Part, { tool }: LabelOptions): boolean =>
  !isItem && (tool ? label === tool.missing : MISSING.test(label));

export function categoryRuleOf(
  column: string,
  written: readonly Part[],
  options: LabelOptions,
  problem: Problem,
): ReadRule {
  const { tool, separator, special } = options;
  const hasItems = written.some((part) => part.isItem);
  const parts = written.flatMap((part) =>
    hasItems && !part.isItem && isSpecial(part.label)
      ? special.map((code) => ({ ...part, label: String(code) }))
      : part,
  );
  // Where the table writes "(other)", a bare "else" or "missing" is a category like any other.
  const isMarked = !tool && parts.some(({ label }) => label === "(other)" || label === "(missing)");
  const words = parts.filter(({ label, isItem }) => !isItem && (!isMarked || label.startsWith("(")));
  const missingWords = words.filter((part) => isMissing(part, options));
  const restWords = words.filter(({ label }) => label === "(other)" || (tool ? label === tool.rest : REST.test(label)));
  const marks = new Set([...missingWords, ...restWords].filter(({ label }) => hasItems || label.startsWith("(")));
  const whole = parts.filter((part) => !marks.has(part));
  const isSplit = tool || separator || hasItems || new Set(parts.map(({ line }) => line)).size < parts.length;
  const lists = whole.filter((part) => !missingWords.includes(part));
  const pieces = isSplit || parts.some(({ label }) => label === "(other)") ? [] : piecesOf(lists, missingWords);
  // A line of their own comes before a place in a list.
  const missingParts =
    missingWords.length > 0 ? missingWords : pieces.filter(({ label }) => LISTED_MISSING.test(label));
  const rest = restWords.length > 0 ? restWords : pieces.filter(({ label }) => REST.test(label));

  const [lines, keys] = [new Map<string, number>(), new Map<string, number>()];
  const groups = new Map<number, Set<string>>();
  let exact: true | undefined;
  for (const { label, line } of [...whole, ...pieces]) {
    if ((lines.get(label) ?? line) !== line) throw problem(line, `${quote(label)} is in two bins`);
    // Lines that differ only in letter case can both be reached only if it counts.
    if ((keys.get(categoryKey(label)) ?? line) !== line) exact = true;
    lines.set(label, line);
    keys.set(categoryKey(label), line);
    groups.set(line, (groups.get(line) ?? new Set<string>()).add(label));
  }
  const owners: Owner[] = [...groups.keys()];
  const slotOf = slotFinder(owners);
  const other = slotOf(onlyLine(rest, "other categories are", problem) ?? "other");
  const missing = slotOf(onlyLine(missingParts, "missing values are", problem) ?? "unseen");
  const listed = [...groups.values()].map((group) => [...group]);
  const missingValues = tool && missingParts.length > 0 ? MISSING_MARKERS : undefined;
  const named =
    tool || isMarked || rest.length > 0 ? undefined : whole.find(({ label }) => /^(others?|rest)$/i.test(label));
  const list = whole.find(({ line }) => line === pieces[0]?.line);
  const notes = [
    named && `${quote(named.label)} is one category. For every category that no line lists, write (other)`,
    list && `${quote(list.label)} matches as a whole and as a list. To choose, give ${optionName("separator")}`,
    exact && "some categories differ only in letter case or spelling, so all are matched exactly",
  ];
  return {
    rule: { type: "category", column, groups: listed, other, missing, missingValues, exact },
    owners,
    notes: notes.flatMap((note) => (note ? `In ${quote(column)}, ${note}.` : [])),
  };
}
