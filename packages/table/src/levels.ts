import { mix32 } from "@scorecard/runtime";

export interface LevelCoder {
  /** The distinct texts so far, in the order in which they came. */
  readonly levels: string[];
  /** The position of a text in `levels`, to which it is added if it is new. */
  code(text: string): number;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193) + 1;
  return mix32(hash);
}

/** The slot of a hash's level, or the empty one where it belongs. A slot is a hash, and then its level's code + 1. */
function slotOf(slots: Int32Array, hash: number, levels: readonly string[], text?: string): number {
  for (let at = hash << 1; ; at += 2) {
    at &= slots.length - 1;
    if (slots[at + 1] === 0 || (slots[at] === hash && levels[slots[at + 1] - 1] === text)) return at;
  }
}

function doubled(slots: Int32Array, levels: readonly string[]): Int32Array {
  const larger = new Int32Array(2 * slots.length);
  for (let at = 0; at < slots.length; at += 2) {
    if (slots[at + 1] === 0) continue;
    const to = slotOf(larger, slots[at], levels);
    larger[to] = slots[at];
    larger[to + 1] = slots[at + 1];
  }
  return larger;
}

/** Numbers distinct texts, by linear probing. On a column of IDs that is several times as fast as a `Map`. */
export function levelCoder(): LevelCoder {
  const levels: string[] = [];
  let slots: Int32Array = new Int32Array(16);
  return {
    levels,
    code(text) {
      const hash = hashOf(text);
      const at = slotOf(slots, hash, levels, text);
      if (slots[at + 1] > 0) return slots[at + 1] - 1;
      slots[at] = hash;
      slots[at + 1] = levels.push(text);
      if (4 * levels.length > slots.length) slots = doubled(slots, levels);
      return levels.length - 1;
    },
  };
}

/** The positions of the levels whose `rows` are above 0 and at least `fewest`: the commonest first, and on a tie by name. */
export function commonestLevels(levels: readonly string[], rows: (level: number) => number, fewest = 0): number[] {
  return [...levels.keys()]
    .filter((level) => rows(level) > 0 && rows(level) >= fewest)
    .sort((a, b) => rows(b) - rows(a) || (levels[a] < levels[b] ? -1 : 1));
}
