/** Input that the user must fix. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** An option with an impossible value, or options that contradict each other. */
export class OptionError extends InputError {
  override readonly name: string = "OptionError";
}

/** Text from a user's file as a message shows it: quoted, on one line, and cut when long. */
export function quote(text: unknown): string {
  const whole = String(text);
  return JSON.stringify(whole.length > 80 ? `${whole.slice(0, 77)}...` : whole);
}
