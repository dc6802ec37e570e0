// Finds the columns of a batch that have plainly changed their unit or their codes, from the counts that a card holds.
import type { Card, Variable } from "./card";
import { quote } from "./errors";
import { percent } from "./figures";
import { rawInputs, ruleInputs } from "./inputs";
import { slotLookup } from "./lookup";
import { columnDeriver } from "./row-scorer";
import { type NumberRule, type Rule, slotCount, type Value } from "./rule";
import { possibleSegments, segmentCellLookup } from "./segments";

/** A column with fewer values than this is not judged. */
const MIN_BATCH_ROWS = 50;
/** About this many evenly spaced rows of a block are looked at, unless the caller says otherwise. */
const SAMPLED_ROWS = 1024;
/** A code that held this share of development has been renamed if no row has it and this share is unknown. */
const RENAMED_SHARE = 0.15;
/** A unit has changed if this share of the values is beyond a cut by the factor, and next to none has stayed. */
const [BEYOND_SHARE, STAYED_SHARE] = [0.75, 0.02];
/** The factor, by the share of development on the cut's other side. The less that is, the less the cut says. */
const FACTORS = [
  { share: 0.4, factor: 8 },
  { share: 0.1, factor: 40 },
];
const FAR_BEYOND = 20;
/** A part of a batch is judged if it has this share of the values, and this many of those that were seen. */
const [PART_SHARE, PART_ROWS] = [0.05, 20];
/** Sizes beyond a cut are counted by powers of two, up to this many. */
const OCTAVES = 32;

/** A test of one column. `place` puts a value in one of `size` cells, or in none, and `judge` reads their counts, which stand on `seen` values. */
interface Test {
  readonly column: string;
  readonly size: number;
  place(value: Value): number;
  judge(counts: Float64Array, seen: number): string | undefined;
}

const total = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

/** The development rows in each slot of one of a variable's rules. A cross's flagged bins count only for unknown values. */
function slotCounts({ rules, grid, bins }: Variable, side: number, unknown?: number): number[] {
  return Array.from({ length: slotCount(rules[side]) }, (_, slot) => {
    if (!grid) return bins[slot].count;
    const reached = [...new Set(side === 0 ? grid[slot] : grid.map((row) => row[slot]))].map((bin) => bins[bin]);
    return total(reached.map((bin) => (bin.flag && slot !== unknown ? 0 : bin.count)));
  });
}

/** Many values are unknown: new categories, or numbers out of range. */
function unknownTest(rule: Rule, slot: number, development: readonly number[]): Test {
  const lookup = slotLookup(rule);
  const expected = development.with(rule.missing, 0).map((count, _, all) => count / total(all));
  return {
    column: rule.column,
    size: development.length,
    place(value) {
      const found = lookup(value);
      return found === rule.missing ? -1 : found;
    },
    judge(counts) {
      const rows = total(counts);
      const excess = (counts[slot] / rows - expected[slot]) / (1 - expected[slot]);
      const isRenamed =
        rule.type === "category" && expected.some((share, i) => share >= RENAMED_SHARE && !counts[i] && i !== slot);
      if (!(excess >= (isRenamed ? RENAMED_SHARE : 0.5))) return undefined;
      const what =
        rule.type === "number" ? "far outside the range of development" : "categories that the card does not know";
      return `${percent(counts[slot] / rows)} of its values are ${what}`;
    },
  };
}

/**
 * How far development's own values of one sign may lie, if most of those beyond the innermost cut are in the outer
 * interval. That is so for zeros and some large amounts, whose cut says nothing of their size. Otherwise 0.
 */
function tailReach({ cuts, range }: NumberRule, intervals: readonly number[], sign: number): number {
  const beyond = cuts.flatMap((cut, i) => (sign * cut > 0 ? intervals[sign > 0 ? i + 1 : i] : []));
  if (2 * (beyond.at(sign > 0 ? -1 : 0) ?? 0) < total(beyond)) return 0;
  return Math.abs((sign > 0 ? range?.high : range?.low) ?? Infinity) / 2;
}

/** Nearly all values of one sign are many times larger than a cut, if `grown`, or else smaller. Zeros say nothing of a unit. */
function unitTest(rule: NumberRule, development: readonly number[], sign: number, grown: boolean): Test[] {
  const intervals = development.slice(0, rule.cuts.length + 1);
  const cuts = rule.cuts.flatMap((cut, i) => {
    const below = total(intervals.slice(0, i + 1)) / total(intervals);
    // The share of development that is on the other side of the cut from the changed values.
    // A cut just above 0 separates the zeros from the rest, and says nothing of a unit.
    return sign * cut > Number.MIN_VALUE ? [{ size: sign * cut, share: sign > 0 === grown ? below : 1 - below }] : [];
  });
  const sizes = cuts.map((cut) => cut.size);
  // Zeros and values of the other sign may be what lies below a cut, and a skewed column has a long tail above it.
  const outermost = grown ? Math.max(2 * Math.max(...sizes), tailReach(rule, intervals, sign)) : Math.min(...sizes);
  const candidates = cuts.flatMap(({ size, share }) => {
    const { factor } = FACTORS.find((each) => share >= each.share) ?? {};
    if (!factor) return [];
    return [{ size, bound: grown ? Math.max(size * factor, outermost) : Math.min(size / factor, outermost) }];
  });
  const [cut] = candidates.sort((a, b) => (grown ? a.bound - b.bound : b.bound - a.bound));
  if (!cut) return [];
  // A lone cut may only separate the zeros from the rest. If development reached far beyond it, it says nothing of their size.
  const reach = sign * ((sign > 0 ? rule.range?.high : rule.range?.low) ?? 0);
  if (grown && cuts.length === 1 && reach > FAR_BEYOND * cut.bound) return [];
  const codes = rule.special.map((code) => code.value);
  const place = (value: Value): number => {
    const size = sign * (value as number);
    if (!size || codes.includes(value as number)) return -1;
    if (size < 0) return 3;
    if (grown ? size > cut.bound : size < cut.bound) return 0;
    return size < cut.size === grown ? 1 : 2;
  };
  const judge = ([beyond, stayed, between, opposite]: Float64Array): string | undefined => {
    const rows = beyond + stayed + between;
    if (rows < Math.max(MIN_BATCH_ROWS, opposite)) return undefined;
    if (beyond < BEYOND_SHARE * rows || stayed > (grown ? 5 : 1) * STAYED_SHARE * rows) return undefined;
    const [side, bound] = [sign > 0 === grown ? "above" : "below", Number((sign * cut.bound).toPrecision(3))];
    return `${percent(beyond / rows)} of its values other than 0 are ${side} ${bound}, and the model cuts it at ${rule.cuts.join(", ")}`;
  };
  return [{ column: rule.column, size: 4, place, judge }];
}

/**
 * A part of the positive values has another unit: the outer bin holds its usual rows and, beyond two nearly empty
 * octaves, a second mode that overfills it. A population that has shifted leaves no such space, and a placeholder has no spread.
 */
function mixedUnitTest(rule: NumberRule, development: readonly number[], grown: boolean): Test[] {
  const at = grown ? rule.cuts.length - 1 : rule.cuts.findIndex((cut) => cut > Number.MIN_VALUE);
  const cut = rule.cuts[at];
  if (!(cut > Number.MIN_VALUE)) return [];
  const intervals = development.slice(0, rule.cuts.length + 1);
  const usual = total(grown ? intervals.slice(at + 1) : intervals.slice(0, at + 1)) / total(intervals);
  const codes = rule.special.map((code) => code.value);
  const place = (value: Value): number => {
    const size = (value as number | null) ?? Number.NaN;
    if (Number.isNaN(size) || codes.includes(size)) return -1;
    if (size < cut === grown) return 0;
    return size > 0 ? 2 + Math.min(OCTAVES - 1, Math.floor(Math.abs(Math.log2(size / cut)))) : 1;
  };
  const judge = (counts: Float64Array, seen: number): string | undefined => {
    const [inner, , ...octaves] = Array.from(counts, (count) => count / total(counts));
    const excess = 1 - inner - usual;
    if (!(excess > 4 * Math.sqrt((usual * (1 - usual)) / seen))) return undefined;
    for (let first = 2; first < OCTAVES; first++) {
      const far = octaves.slice(first);
      const share = total(far);
      if (share < Math.max(PART_SHARE, PART_ROWS / seen)) break;
      const isApart = octaves[first - 2] + octaves[first - 1] <= share / 5;
      const isSpread = far.some((part, i) => Math.min(part, far[i + 1]) >= share / 10);
      // The other rows must lie on both sides of the cut much as development did, which a batch picked from one tail does not.
      const rest = 1 - share;
      const isAdded = rest >= PART_SHARE && rest - inner >= 0.75 * usual * rest && inner >= 0.5 * (1 - usual) * rest;
      if (!(isApart && isSpread && isAdded)) continue;
      const bound = Number((cut * 2 ** (grown ? first : -first)).toPrecision(3));
      return `${percent(share)} of its values stand apart from the rest, ${grown ? "above" : "between 0 and"} ${bound}, and the model cuts it at ${rule.cuts.join(", ")}`;
    }
    return undefined;
  };
  return [{ column: rule.column, size: 2 + OCTAVES, place, judge }];
}

/** Every value is missing, where most were not and a missing value is safer than the mean: a lost feed would upgrade the batch. */
function emptiedTest({ bins, grid }: Variable, rule: Rule): Test[] {
  const share = bins[rule.missing]?.count / total(bins.map(({ count }) => count));
  if (grid || !(share > 0 && share < 0.5 && bins[rule.missing].woe < 0)) return [];
  const lookup = slotLookup(rule);
  const judge = ([filled]: Float64Array): string | undefined =>
    filled > 0 ? undefined : `all of its values are missing, against ${percent(share)} in development`;
  return [{ column: rule.column, size: 2, place: (value) => Number(lookup(value) === rule.missing), judge }];
}

function testsOf(variable: Variable, rule: Rule, side: number): Test[] {
  const unknown = rule.type === "category" ? rule.other : rule.range?.slot;
  const counts = slotCounts(variable, side, unknown);
  // A card from a table without counts is taken to have equal bins.
  const isCounted = variable.bins.some((bin) => bin.count > 0);
  const development = isCounted ? counts : counts.map((_, slot) => Number(slot !== unknown));
  const isJudged = unknown !== undefined && unknown !== rule.missing && (isCounted || variable.bins[unknown]?.flag);
  const tests = [...(isJudged ? [unknownTest(rule, unknown, development)] : []), ...emptiedTest(variable, rule)];
  if (rule.type === "category") return tests;
  return [
    ...tests,
    ...[1, -1].flatMap((sign) => [false, true].flatMap((grown) => unitTest(rule, development, sign, grown))),
    ...(isCounted && !variable.grid ? [false, true].flatMap((grown) => mixedUnitTest(rule, development, grown)) : []),
  ];
}

function everyNth(column: ArrayLike<Value>, step: number): ArrayLike<Value> {
  const length = Math.ceil(column.length / step);
  if (!(column instanceof Float64Array)) return Array.from({ length }, (_, i) => column[i * step]);
  const values = new Float64Array(length);
  for (let i = 0; i < length; i++) values[i] = column[i * step];
  return values;
}

export interface BatchCheck {
  /** Counts a block, with a column for each of the scorer's inputs, from about `sample` rows. The counts of blocks add up. */
  count(columns: readonly ArrayLike<Value>[], sample?: number): Float64Array;
  /** A sentence for each column that has changed, by the counts of a whole batch. */
  changes(counts: Float64Array): string[];
}

/**
 * The check of batches against a card's development. `inputs` are the scorer's.
 *
 * @example
 * const check = batchCheck(card, scorer.inputs);
 * const problems = check.changes(check.count(scorer.inputs.map(({ name }) => columns[name])));
 */
export function batchCheck(
  card: Pick<Card, "variables" | "segments" | "segmentColumns" | "derived">,
  inputs: readonly { readonly name: string }[],
): BatchCheck {
  const { segments = [], segmentColumns = [] } = card;
  const variables = [...segmentColumns, ...card.variables];
  // A variable's counts are those of its segment, so only that segment's rows are set against them.
  const tests = variables.flatMap((variable) => {
    const segment = segments.findIndex(({ name }) => name === variable.segment);
    return variable.rules.flatMap((rule, side) => testsOf(variable, rule, side).map((test) => ({ ...test, segment })));
  });
  const wanted = ruleInputs(variables.flatMap((variable) => variable.rules));
  const possible = possibleSegments(card);
  const cellOf = segmentCellLookup(card, (column) => wanted.findIndex(({ name }) => name === column));
  const raw = rawInputs(wanted, card.derived).map(({ name }) => inputs.findIndex((input) => input.name === name));
  const derive = columnDeriver(wanted, card.derived);
  const positions = tests.map(({ column }) => wanted.findIndex(({ name }) => name === column));
  // The counts begin with the number of values that each test has really seen, and its cells follow.
  const starts = [tests.length];
  for (const [t, test] of tests.entries()) starts.push(starts[t] + test.size);
  const size = starts[tests.length];
  return {
    count(columns, sample = SAMPLED_ROWS) {
      const { length } = columns[0];
      // An odd step does not fall in with rows that alternate.
      const step = Math.floor(length / sample) | 1;
      const rows = Array.from({ length: Math.ceil(length / step) }, (_, i) => i);
      const sampled = derive(raw.map((at) => everyNth(columns[at], step)));
      const counts = new Float64Array(size);
      const rowsIn = segments.map((): number[] => []);
      for (const row of card.segments ? rows : []) {
        const found = possible[cellOf(sampled.map((values) => values[row]))];
        if (found.length === 1) rowsIn[found[0]].push(row);
      }
      for (let t = 0; t < tests.length; t++) {
        const { place, segment } = tests[t];
        const values = sampled[positions[t]];
        for (const row of segment < 0 ? rows : rowsIn[segment]) {
          const cell = place(values[row]);
          if (cell < 0) continue;
          counts[t]++;
          counts[starts[t] + cell] += step;
        }
      }
      return counts;
    },
    changes(counts) {
      const found = new Map<string, string>();
      for (const [t, { column, size, judge }] of tests.entries()) {
        if (found.has(column) || counts[t] < MIN_BATCH_ROWS) continue;
        const evidence = judge(counts.subarray(starts[t], starts[t] + size), counts[t]);
        if (evidence) found.set(column, evidence);
      }
      return [...found].map(([column, evidence]) => {
        const formula = card.derived?.find(({ name }) => name === column)?.formula;
        return `Column ${quote(column)}${formula ? `, which is ${formula.includes("`") ? quote(formula) : formula},` : ""} seems to have changed its unit or its codes: ${evidence}.`;
      });
    },
  };
}
