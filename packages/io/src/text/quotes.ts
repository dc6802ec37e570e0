export const QUOTE = 34;
const [CR, SPACE] = [13, 32];
const MOST_TRIED = 64;

/** Follows the quotes from `from`, which must lie outside them. */
function endFrom(from: number, bytes: Uint8Array, least: number, newline: number, delimiter: number): number {
  let end = 0;
  let quoted = false;
  let mayOpen = true;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (quoted) quoted = byte !== QUOTE;
    else if (byte === QUOTE) quoted = mayOpen;
    else if (byte === newline) {
      // Lines with no quote in them need no closer look.
      const quote = at < least && bytes[at + 1] !== QUOTE ? bytes.indexOf(QUOTE, at) : at;
      if (quote !== at) at = bytes.lastIndexOf(newline, quote < 0 ? least : Math.min(quote, least));
      end = at + 1;
      if (end > least) break;
      mayOpen = true;
    } else mayOpen = byte === delimiter || (mayOpen && byte === SPACE);
  }
  return end;
}

/**
 * A place shortly before `least` that must lie outside quotes, or else 0. A quote after a letter opens nothing, so if
 * a cell's end follows it, then it either closed that cell or was never special.
 */
function outsideQuotes(bytes: Uint8Array, least: number, newline: number, delimiter: number): number {
  let at = bytes.lastIndexOf(QUOTE, least);
  for (let tried = 0; at > 0 && tried < MOST_TRIED; tried++, at = bytes.lastIndexOf(QUOTE, at - 1)) {
    const mayOpen = [delimiter, newline, SPACE, QUOTE].includes(bytes[at - 1]);
    if (!mayOpen && [delimiter, newline, CR].includes(bytes[at + 1])) return at + 1;
  }
  return 0;
}

/** The end of the first row that passes `least` bytes, or else of the last whole one, minding quoted line breaks. */
export function quotedEnd(...search: [bytes: Uint8Array, least: number, newline: number, delimiter: number]): number {
  return endFrom(outsideQuotes(...search), ...search) || endFrom(0, ...search);
}
