import { mix32 } from "@scorecard/runtime";

export interface Random {
  /** Uniform on (0, 1). */
  uniform(): number;
  /** Uniform on 0 … `limit` − 1. */
  below(limit: number): number;
  normal(): number;
}

/** A seeded generator (Doty-Humphrey's sfc32). Each `stream` of a seed, such as a tree's index, is independent. */
export function createRandom(seed: number, stream = 0): Random {
  const state = Int32Array.of(mix32(seed + 1), mix32(stream + 0x9e3779b9), mix32(seed / 2 ** 32 + 2), 1);
  function uniform(): number {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return ((result >>> 0) + 0.5) / 2 ** 32;
  }
  for (let i = 0; i < 15; i++) uniform();
  return {
    uniform,
    below: (limit) => Math.floor(uniform() * limit),
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}

/** Shuffles in place (Fisher and Yates). */
export function shuffle<T extends { length: number; [index: number]: unknown }>(items: T, random: Random): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

/** How many of `rows` fall in a share: drawn one by one, or from the normal approximation when they are many. */
export function binomial(rows: number, share: number, random: Random): number {
  if (share === 1) return rows;
  if (rows > 64) {
    const drawn = Math.round(rows * share + Math.sqrt(rows * share * (1 - share)) * random.normal());
    return Math.min(rows, Math.max(0, drawn));
  }
  let taken = 0;
  for (let i = 0; i < rows; i++) taken += Number(random.uniform() < share);
  return taken;
}
