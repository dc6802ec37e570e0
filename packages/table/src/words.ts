/**
 * A name or a category as lower-case words with one space between them, and no accents on Latin letters.
 *
 * @example
 * wordsOf("customerID2"); // "customer id 2"
 */
export function wordsOf(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/(?<=[a-zA-Z])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, " ")
    .trim();
}

/** Alternatives for a pattern, from a list separated by white space. In an entry, `_` is a space that may be left out. */
export const anyOf = (list: string): string => `(?:${list.trim().replace(/\s+/g, "|").replaceAll("_", " ?")})`;

/** Finds an entry of `list` as whole words in the result of `wordsOf`, or of `unspaced`, for scripts with no spaces, anywhere. */
export const wholeWords = (list: string, unspaced?: string): RegExp =>
  new RegExp(`(?:^| )${anyOf(list)}(?: |$)${unspaced ? `|${anyOf(unspaced)}` : ""}`);
