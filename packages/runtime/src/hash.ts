/** The finaliser of MurmurHash3: spreads every bit of a 32-bit integer over all the others. */
export function mix32(value: number): number {
  let h = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** Two independent 32-bit hashes of a text. They catch accidents, and are no proof against forgery. */
export function hashText(text: string): [number, number] {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    a = mix32(a + unit);
    b = mix32(Math.imul(b, 0x9e3779b1) ^ unit);
  }
  return [a, b];
}

export function hexOf(words: readonly number[]): string {
  return words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
