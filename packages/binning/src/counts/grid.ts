/**
 * The decimal grid. A value's key is its first three significant digits with its sign and decade, so keys rise with
 * values, cells part at short numbers, and any engine with doubles finds the same cells:
 *
 *     decade = floor(log10(|x|)) − LOWEST_DECADE
 *     key    = sign(x) × 900 × decade + floor(x × scales[decade] + NUDGE)
 *
 * Below the lowest decade the key is sign(x). Above the highest it is sign(x) × (OUTER_KEY − 1), and an infinity's
 * is sign(x) × OUTER_KEY. To that, add 1 for each mark that x reaches and 1 more for each that it exceeds.
 */
const LOWEST_DECADE = -9;
const DECADES = 24;

export const GRID = {
  lowestDecade: LOWEST_DECADE,
  decades: DECADES,
  scales: /* @__PURE__ */ Array.from({ length: DECADES }, (_, decade) => Number(`1e${2 - LOWEST_DECADE - decade}`)),
  /** Makes 0.29 × 1000 reach 290. */
  nudge: 1e-9,
  outerKey: 900 * DECADES + 102,
} as const;

/** Finds a key's scale and offset from a double's sign and exponent bits, in place of a logarithm. */
interface GridTables {
  /** For each value of the top 12 bits, the power of ten within that range of magnitudes, or NaN. */
  readonly power: Float64Array;
  /** At twice those bits for a magnitude below that power, and at the next place for the rest. */
  readonly scale: Float64Array;
  readonly offset: Int32Array;
}

export function gridTables(): GridTables {
  const tables = { power: new Float64Array(4096), scale: new Float64Array(8192), offset: new Int32Array(8192) };
  // Band 0 is zero, band 1 is below the grid, and band i + 2 is decade i.
  const decades = Array.from({ length: DECADES + 1 }, (_, decade) => Number(`1e${LOWEST_DECADE + decade}`));
  const edges = [Number.MIN_VALUE, ...decades];
  const offsets = [0, 1, ...GRID.scales.map((_, decade) => 900 * decade), GRID.outerKey - 1, 0];
  for (let exponent = 0, band = 0, top = 2 ** -1022; exponent < 2047; exponent++, top *= 2) {
    const straddles = edges[band] < top;
    for (let negative = 0; negative < 2; negative++) {
      const bits = negative * 2048 + exponent;
      tables.power[bits] = straddles ? edges[band] : Number.NaN;
      for (let above = 0; above < 2; above++) {
        const decade = band + above - 2;
        tables.scale[2 * bits + above] = decade >= 0 && decade < DECADES ? GRID.scales[decade] : 0;
        tables.offset[2 * bits + above] = (1 - 2 * negative) * offsets[band + above];
      }
    }
    if (straddles) band++;
  }
  return tables;
}
