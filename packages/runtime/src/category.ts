import { PLAIN_CELL } from "./plain-cell";

const { true: TRUE, false: FALSE } = PLAIN_CELL.booleans;
const isBoolean = (key: string): boolean => TRUE.includes(key) || FALSE.includes(key);

/** Simple case folding: one letter for one, whatever its place in a word, so any language can repeat it. */
export const foldLetter = (letter: string): string => (letter === "ς" ? "σ" : [...letter.toLowerCase()][0]);

/** A category as it is compared: in lower case, and with `2.0` as `2`. The text is already trimmed. */
export const categoryKey = (text: string): string =>
  text.replace(/[A-Z]|\P{ASCII}/gu, foldLetter).replace(/^(-?\d+)\.0+$/, "$1");

/** A text with its accents composed (NFC) and decomposed (NFD). Unicode holds the two to be the same text. */
export const normalForms = (text: string): string[] => [text.normalize("NFC"), text.normalize("NFD")];

export const isAccented = (text: string): boolean =>
  /\P{ASCII}/u.test(text) && new Set([text, ...normalForms(text)]).size > 1;

/** A key in NFC, unless it mixes the two forms: no rule that lists another spelling would match that. */
const composed = (key: string): string => (key === key.normalize("NFD") ? key.normalize("NFC") : key);

/** How the texts of a rule or a condition are matched. */
export interface Matching {
  readonly exact?: boolean;
  readonly oneForm?: boolean;
}

/**
 * The spellings that count as one among the keys of a column: those of true and those of false, if the column answers
 * yes or no. Other letters and numbers show that `F` or `1` is a grade or a count.
 */
export function booleanSpellings(keys: readonly string[]): (readonly string[])[] {
  const others = keys.filter((key) => !isBoolean(key));
  const found = [TRUE, FALSE].filter((spellings) => keys.some((key) => spellings.includes(key)));
  if (others.some((key) => /^(.$|-?\d)/u.test(key))) return [];
  const isWord = (key: string): boolean => key === "true" || key === "false" || (others.length === 0 && key.length > 1);
  return found.length === 2 || keys.some(isWord) ? found : [];
}

/** The keys that each group of categories matches. No key is in two groups: the first that lists it has it. */
export function groupKeys(groups: readonly (readonly string[])[], { exact, oneForm }: Matching): string[][] {
  const seen = new Set<string>();
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  const keys = groups.map((group) => (exact ? group : group.map(categoryKey)).filter(isNew));
  for (const [g, group] of exact || oneForm ? [] : groups.entries())
    for (const text of group.filter(isAccented))
      keys[g].push(...[...normalForms(categoryKey(text)), ...normalForms(text).map(categoryKey)].filter(isNew));
  for (const spellings of exact ? PLAIN_CELL.exactBooleans : booleanSpellings([...seen])) {
    keys.find((group) => group.some((key) => spellings.includes(key)))?.push(...spellings.filter(isNew));
  }
  return keys;
}

/**
 * For each of a column's distinct texts, the position of the commonest spelling of its category. `rows` has the rows of
 * each text, and a tie goes to the text that sorts first.
 */
export function commonestSpellings(levels: readonly string[], rows: ArrayLike<number>): number[] {
  const own = levels.map((level) => composed(categoryKey(level)));
  const booleans = booleanSpellings(own.filter((_, level) => rows[level] > 0));
  const keys = own.map((key) => booleans.find((spellings) => spellings.includes(key))?.[0] ?? key);
  const commonest = new Map<string, number>();
  for (const [level, key] of keys.entries()) {
    const best = commonest.get(key) ?? level;
    const isBetter = rows[level] > rows[best] || (rows[level] === rows[best] && levels[level] < levels[best]);
    commonest.set(key, isBetter ? level : best);
  }
  return keys.map((key) => commonest.get(key) as number);
}
