import type { NumberRule, Rule } from "@scorecard/runtime";
import type { CategoryColumn, Column, Sample } from "@scorecard/table";

type Numbers = Exclude<Column, CategoryColumn>;

/** Widens an extent to the least and the greatest of the values that are no special code. */
function widen(extent: Float64Array, values: Float64Array, codes: Float64Array): void {
  for (let row = 0; row < values.length; row++) {
    if (!(values[row] < extent[0] || values[row] > extent[1]) || codes.includes(values[row])) continue;
    extent[0] = Math.min(extent[0], values[row]);
    extent[1] = Math.max(extent[1], values[row]);
  }
}

/** For each column and list of codes, for as long as a sample's outcomes last. All of its folds ask for the same. */
const extents = new WeakMap<Sample["bad"], WeakMap<Column, Map<string, Float64Array>>>();

/** The extent of a column without its codes. The `ends` of its counted cells give it with no pass over the rows. */
export function extentOf(
  { bad }: Sample,
  column: Numbers,
  codes: readonly number[],
  ends = [column.values],
): Float64Array {
  const columns = extents.get(bad) ?? new WeakMap<Column, Map<string, Float64Array>>();
  const known = columns.get(column) ?? new Map<string, Float64Array>();
  const extent = known.get(codes.join()) ?? Float64Array.of(Infinity, -Infinity);
  if (!known.has(codes.join())) for (const values of ends) widen(extent, values, Float64Array.from(codes));
  extents.set(bad, columns.set(column, known.set(codes.join(), extent)));
  return extent;
}

/**
 * Gives the function that finds the earlier rule, if any, whose slots a rule shares on these columns. A card's rule is
 * the one that was fitted with a range added, and mostly no row lies outside that.
 */
export function equivalentRuleFinder(sample: Sample, find: (name: string) => Column): (rule: Rule) => Rule {
  const fitted = new WeakMap<NumberRule["cuts"], NumberRule>();

  function holdsAll({ column: name, special, range }: NumberRule): boolean {
    const column = find(name);
    if (column.type === "category") return false;
    const [least, most] = extentOf(
      sample,
      column,
      special.map(({ value }) => value),
    );
    return least >= (range?.low ?? -Infinity) && most <= (range?.high ?? Infinity);
  }

  return (rule) => {
    if (rule.type !== "number") return rule;
    const earlier = fitted.get(rule.cuts);
    if (!earlier && !rule.range) fitted.set(rule.cuts, rule);
    const isAlike =
      earlier?.column === rule.column && earlier.special === rule.special && earlier.missing === rule.missing;
    return isAlike && (!rule.range || holdsAll(rule)) ? earlier : rule;
  };
}
