// A segmented card has one scale and one policy, and variables that each score the rows of one segment.
import type { Card, Segment, Variable } from "./card";
import { conditionsText, holdsInSlot } from "./condition";
import { quoteList } from "./errors";
import { supportOf } from "./guards";
import { slotLookup } from "./lookup";
import { slotCount, type Value } from "./rule";

/** The most combinations of bins that the columns of the segments' rules may have. */
export const MAX_SEGMENT_CELLS = 5000;

export type Segmentation = Pick<Card, "segmentColumns"> & {
  readonly segments?: readonly Pick<Segment, "name" | "when">[];
};

/** A variable's name, after that of its segment if it has one. No two variables of a card have the same. */
export const variableTitle = ({ name, segment }: Pick<Variable, "name" | "segment">): string =>
  segment === undefined ? name : `${segment}: ${name}`;

/** Who is in a segment, unless an earlier one takes them. */
export const segmentText = ({ when = [] }: Pick<Segment, "when">): string => conditionsText(when) || "everyone else";

/** The values that leave a row's segment in doubt, in words. */
export const segmentDoubts = ({ segmentColumns = [] }: Segmentation): string[] =>
  segmentColumns.flatMap(({ name, rules: [rule], bins }) => {
    const { low, high } = supportOf(rule);
    const doubts = [
      low !== undefined && `is below ${low}`,
      high !== undefined && `is above ${high}`,
      rule.type === "category" && `is none of ${quoteList(rule.groups.flat(), 20)}`,
      bins[rule.missing].flag && "is missing",
    ].filter(Boolean);
    return doubts.length > 0 ? `${name} ${doubts.join(" or ")}` : [];
  });

/** The card of each segment, as a single card. A single card is its own only segment. */
export function segmentCards<C extends Pick<Card, "variables" | "segments">>(card: C): C[] {
  if (!card.segments) return [card];
  return card.segments.map(({ name, intercept, development }) => ({
    ...card,
    segments: undefined,
    segmentColumns: undefined,
    intercept,
    development,
    variables: card.variables.flatMap(({ segment, ...variable }) => (segment === name ? variable : [])),
  }));
}

/**
 * The segments that a row may be in, for each cell of the `segmentColumns`: the cell so far × a column's bins + its
 * bin. That is the first whose rule holds, unless a value is flagged. A condition on such a value is neither true nor
 * false, so each segment that some value would lead to is listed.
 */
export function possibleSegments({ segments = [], segmentColumns = [] }: Segmentation): number[][] {
  const rules = segmentColumns.map(({ rules: [rule] }) => rule);
  const tests = segments.map(({ when = [] }) =>
    when.map((condition) => {
      const c = rules.findIndex(({ column }) => column === condition.column);
      const truths = segmentColumns[c].bins.map((bin, b) =>
        bin.flag ? undefined : holdsInSlot(condition, rules[c], b),
      );
      return (slots: readonly number[]): boolean | undefined => truths[slots[c]];
    }),
  );
  const cells = segmentColumns.reduce<number[][]>(
    (sofar, { bins }) => sofar.flatMap((slots) => bins.map((_, b) => [...slots, b])),
    [[]],
  );
  return cells.map((slots) => {
    const truths = tests.map((conditions) => conditions.map((holds) => holds(slots)));
    const certain = truths.findIndex((each) => each.every(Boolean));
    return truths.flatMap((each, s) => (s <= certain && !each.includes(false) ? s : []));
  });
}

/** The cell of a row, whose value of a column stands at its `position`. */
export function segmentCellLookup(
  { segmentColumns = [] }: Segmentation,
  position: (column: string) => number,
): (values: ArrayLike<Value>) => number {
  const columns = segmentColumns.map(({ rules: [rule] }) => ({
    at: position(rule.column),
    size: slotCount(rule),
    slotOf: slotLookup(rule),
  }));
  return (values) => {
    let cell = 0;
    for (const { at, size, slotOf } of columns) cell = cell * size + slotOf(values[at]);
    return cell;
  };
}
