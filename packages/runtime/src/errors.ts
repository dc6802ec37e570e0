/** Input that the user must fix. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** An option with an impossible value, or options that contradict each other. */
export class OptionError extends InputError {
  override readonly name: string = "OptionError";
}

/** A text of at most `most` characters, which ends in dots if it was longer. */
export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 3)}...` : text;

/** Text from a user's file as a message shows it: quoted, on one line, and cut when long. */
export function quote(text: unknown): string {
  return JSON.stringify(clipped(String(text), 80));
}
