// What has been seen of the test sample. These are facts and not choices, so undo does not take them back.
import { signal } from "@preact/signals";
import { type Card, hashText, hexOf } from "@scorecard/runtime";

export interface Seal {
  /** The cards, by `rankingOf`, for which the test sample has been opened. */
  readonly tested: readonly string[];
  /** A hash of the held-back rows of each card that has been shown. */
  readonly draws: readonly string[];
}

export const UNOPENED: Seal = { tested: [], draws: [] };

export const seal = signal(UNOPENED);

export function recordSeen(key: keyof Seal, hash: string): void {
  if (!seal.value[key].includes(hash)) seal.value = { ...seal.value, [key]: [...seal.value[key], hash] };
}

/** The same for cards that differ only in scale or policy, which a test sample has nothing new to say about. */
export function rankingOf({ variables, development, settings }: Card): string {
  const manual = Object.entries((settings.variables ?? {}) as Record<string, { points?: object }>).flatMap(
    ([name, { points }]) => (points ? [[name, points]] : []),
  );
  const terms = variables.map(({ rules, grid, coefficient }) => [rules, grid, coefficient]);
  return hexOf(hashText(JSON.stringify([development?.dataHash, terms, ...manual])));
}
