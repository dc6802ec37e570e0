import { letterCode, parseNumber } from "@scorecard/runtime";

/** One end of an interval. `closed` is unknown in a label such as 25-35. `unit` is the last decimal place written. */
export interface End {
  readonly value: number;
  readonly closed?: boolean;
  readonly unit: number;
}

export interface Span {
  readonly low: End;
  readonly high: End;
}

const N = String.raw`([-+]?(?:inf(?:inity)?|\p{Sc}?\d{1,3}(?:,\d{3})+(?:\.\d+)?|\p{Sc}?\d*\.?\d+(?:e[-+]?\d+)?[%k]?)|low|high)`;
/** Between brackets a comma separates the ends, so it cannot group digits there. */
const BARE = String.raw`([^,;~\s]+)`;
const NAME = String.raw`(?:[\p{L}_][\p{L}\d_.]*)`;

const [BELOW, ABOVE] = [-Infinity, Infinity].map((value): End => ({ value, closed: false, unit: 0 }));

/** The powers of ten that 30% and 20k stand for. */
const EXPONENTS: Readonly<Record<string, number>> = { "%": -2, k: 3 };

function end(text: string, closed?: boolean): End {
  const number = parseNumber(text.replace(/k$/, "e3"), ".") ?? Number.NaN;
  const value = text === "low" ? -Infinity : text === "high" ? Infinity : number;
  const places = (/\.(\d+)/.exec(text)?.[1].length ?? 0) - (EXPONENTS[text.slice(-1)] ?? 0);
  return { value, closed: Number.isFinite(value) && closed, unit: 10 ** -places };
}

/** In 10-29% and 20-50k the sign is that of both ends. In 500-2k it cannot be. */
function between(a: string, b: string, ...closed: [low?: boolean, high?: boolean]): Span {
  const [high, sign] = [end(b, closed[1]), b.slice(-1)];
  const shared = Object.hasOwn(EXPONENTS, sign) && /\d$/.test(a) ? end(a + sign, closed[0]) : undefined;
  return { low: shared && shared.value <= high.value ? shared : end(a, closed[0]), high };
}

export const under = (text: string, closed: boolean): Span => ({ low: BELOW, high: end(text, closed) });
export const over = (text: string, closed: boolean): Span => ({ low: end(text, closed), high: ABOVE });

const FORMS: readonly [pattern: string, read: (parts: string[]) => Span][] = [
  [
    String.raw`([[(\]]) ?${BARE} ?[,;~] ?${BARE} ?([\])[])`,
    ([open, a, b, shut]) => ({ low: end(a, open === "["), high: end(b, shut === "]") }),
  ],
  [
    `${N} ?(<=?) ?${NAME} ?(<=?) ?${N}`,
    ([a, first, second, b]) => ({ low: end(a, first === "<="), high: end(b, second === "<=") }),
  ],
  [
    `(?:${NAME} ?)?(>=?) ?${N}(?: ?(?:and|&|,) ?| )(?:${NAME} ?)?(<=?) ?${N}`,
    ([first, a, second, b]) => ({ low: end(a, first === ">="), high: end(b, second === "<=") }),
  ],
  [`(?:${NAME} ?)?(<=?) ?${N}`, ([sign, b]) => under(b, sign === "<=")],
  [`(?:${NAME} ?)?(>=?) ?${N}`, ([sign, a]) => over(a, sign === ">=")],
  [`${N} ?(<=?) ?${NAME}`, ([a, sign]) => over(a, sign === "<=")],
  [`(?:under|below|less than) ${N}`, ([b]) => under(b, false)],
  [`(?:over|above|more than|greater than) ${N}`, ([a]) => over(a, false)],
  [`between ${N} and ${N}`, ([a, b]) => between(a, b)],
  [`at least ${N}`, ([a]) => over(a, true)],
  [`(?:up to|at most) ${N}`, ([b]) => under(b, true)],
  [`${N} (?:or|and) (?:less|fewer|under|below|younger)`, ([b]) => under(b, true)],
  [String.raw`${N}(?: ?\+| (?:or|and) (?:more|over|above|up|older))`, ([a]) => over(a, true)],
  [`${N} ?(?:-<|to ?<|to under) ?${N}`, ([a, b]) => between(a, b, true, false)],
  [`${N} ?<- ?${N}`, ([a, b]) => between(a, b, false, true)],
  [String.raw`${N} ?(?:-|~|to|\.\.) ?${N}`, ([a, b]) => between(a, b)],
];

let patterns: RegExp[] | undefined;
let single: RegExp | undefined;

/** A longer label is no range, and would only make the patterns backtrack. */
export const LONGEST_RANGE = 200;

export const normalised = (label: string): string =>
  (label.length > LONGEST_RANGE ? "" : label)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/≤|=</g, "<=")
    .replace(/≥|=>/g, ">=")
    .replaceAll("∞", "inf")
    .replace(/\s+/g, " ");

/** The interval that a label such as `[25, 35)`, `25 <= age < 35`, `25-34` or `35+` names, if it names one. */
export function spanOf(label: string): Span | undefined {
  patterns ??= FORMS.map(([pattern]) => new RegExp(`^${pattern}$`, "u"));
  const text = normalised(label);
  for (const [i, pattern] of patterns.entries()) {
    const parts = pattern.exec(text)?.slice(1);
    const span = parts && FORMS[i][1](parts);
    if (span && span.low.value <= span.high.value) return span;
  }
  return undefined;
}

/** The one number that a label such as `0`, `= 3` or `code -9` names. Leading zeros mark a category. */
export function singleOf(label: string): number | undefined {
  single ??= new RegExp(`^(?:code |special:? |= ?)?${N}$`, "u");
  const letter = letterCode(label.replace(/^code /, ""));
  if (letter !== undefined) return letter;
  const text = single.exec(normalised(label))?.[1];
  const value = text === undefined || /^0\d/.test(text) ? undefined : parseNumber(text, ".");
  return Number.isFinite(value) ? value : undefined;
}

const UNIT = /(?<=[\d+]) ?(?:(y)(?:ea)?rs?|(m)(?:onth|o|th)s?|(w)eeks?|(d)ays?)(?: old)?\b/gi;

/** Labels such as `6-23 months` less their unit of time, which must be the same in all. */
export function withoutUnit(labels: readonly string[]): { labels: string[]; unit: string } | undefined {
  const found = labels.flatMap((label) => [...label.matchAll(UNIT)]);
  const units = new Set(found.map((match) => match.slice(1).join("").toLowerCase()));
  const bare = labels.map((label) => label.replace(UNIT, ""));
  return units.size === 1 && bare.some(spanOf) ? { labels: bare, unit: found[found.length - 1][0].trim() } : undefined;
}

/** The interval or the one number that each of a column's labels names, with any unit of time that they share. */
export function spansOf(labels: readonly string[]): (Span | undefined)[] {
  return (withoutUnit(labels)?.labels ?? labels).map((label) => {
    const value = singleOf(label);
    return spanOf(value === undefined ? label : `[${value}, ${value}]`);
  });
}
