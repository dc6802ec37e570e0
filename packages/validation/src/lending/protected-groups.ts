import { ELDERLY, weightsIn } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import {
  InputError,
  MISSING_LABEL,
  numberRule,
  optionName,
  quote,
  type Rule,
  slotLabels,
  slotLookup,
} from "@scorecard/runtime";
import { holdsAges, type Source } from "@scorecard/sample";
import { rowsAt } from "@scorecard/woe/parts";
import { ruleOfLevels } from "../monitor/group-rules";

const MOST_GROUPS = 30;
/** A numeric column with no more values than this is one of codes, and each is a group. */
const MOST_CODES = 8;
const AGE_CUTS = [25, 35, 50, ELDERLY];
const PARTS = 4;

export interface ProtectedGroups {
  /** Those that have rows. */
  readonly groups: readonly { readonly name: string; readonly source: Source }[];
  /** The name of the group that the user chose. */
  readonly reference?: string;
}

async function groupRule(
  source: Source,
  column: string,
  given?: readonly number[],
): Promise<[Rule, readonly string[]]> {
  const [counts] = await source.counts([{ column, plan: {} }]);
  if (counts.type === "category") {
    if (given)
      throw new InputError(`${optionName("fairnessCuts")} cannot band the text of ${quote(column)}.`, "fairnessCuts");
    const levels = counts.levels.filter((_, level) => rowsAt(counts.tally, level) > 0).sort();
    if (levels.length > MOST_GROUPS)
      throw new InputError(
        `${optionName("fairness")} compares at most ${MOST_GROUPS} groups, and ${quote(column)} has ${levels.length}.`,
        "fairness",
      );
    return [ruleOfLevels(column, levels), [...levels, MISSING_LABEL]];
  }
  const { low, tally } = counts;
  if (!given && low.length > 0 && low.length <= MOST_CODES)
    return [numberRule(column, [...low.subarray(1)]), [...Array.from(low, String), MISSING_LABEL]];
  const weights = weightsIn(tally);
  const size = sum(weights) / PARTS;
  let passed = 0;
  const parts = weights.map((weight) => {
    passed += weight;
    return Math.floor((passed - weight / 2) / size);
  });
  const quartiles = [...low].filter((_, cell) => parts[cell] > parts[cell - 1]);
  const cuts = [...new Set(given ?? (holdsAges(column, counts) ? AGE_CUTS : quartiles))].sort((a, b) => a - b);
  const rule = numberRule(column, cuts);
  return [rule, slotLabels(rule)];
}

/** The rows of each category or band of a column. A reference that is a number names the band that holds it. */
export async function protectedGroups(
  source: Source,
  column: string,
  { cuts, reference }: { readonly cuts?: readonly number[]; readonly reference?: string | number },
): Promise<ProtectedGroups> {
  const [rule, labels] = await groupRule(source, column, cuts);
  const [tally] = await source.tallies([[rule]]);
  const terms = [{ key: [rule], values: [...labels.keys()] }];
  const groups = labels.flatMap((name, slot) =>
    rowsAt(tally, slot) > 0 ? { name, source: source.fold({ terms, folds: labels.length, keep: [slot] }) } : [],
  );
  if (reference === undefined) return { groups };
  const slot = slotLookup(rule)(rule.type === "number" ? Number(reference) : String(reference));
  const wanted = labels.includes(String(reference)) || slot === rule.missing ? String(reference) : labels[slot];
  if (groups.some(({ name }) => name === wanted)) return { groups, reference: wanted };
  throw new InputError(
    `${quote(column)} has no group ${quote(reference)}. Its groups are ${groups.map(({ name }) => quote(name)).join(", ")}.`,
    "referenceGroups",
  );
}
