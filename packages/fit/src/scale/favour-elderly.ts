// Regulation B, 12 CFR 1002.6(b)(2)(ii): a card may use age, if that of an elderly applicant is given no negative value.
import { range } from "@scorecard/numerics";
import {
  type Bin,
  type Card,
  type CategoryRule,
  conditionTest,
  meanOver,
  type NumberRule,
  oddsLine,
  optionName,
  quote,
  type Rule,
  reaches,
  slotCount,
  slotLabels,
  slotLookup,
  tidy,
  type Variable,
} from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { type CardSettings, choicesFor } from "../options/card-options";
import { type AgeBand, ageColumns, ELDERLY } from "./ages";
import { tallyBins } from "./score-counts";

/** A rule whose elderly applicants have slots of their own, and the slot that each of its slots had before. */
interface Split {
  readonly rule: Rule;
  readonly before: readonly number[];
  readonly young: readonly number[];
  readonly elderly: readonly number[];
}

/** The rule with a cut at 62. */
function splitYears(rule: NumberRule): Split {
  const at = rule.cuts.filter((cut) => cut < ELDERLY).length;
  const added = Number(!rule.cuts.includes(ELDERLY));
  const moved = (slot: number): number => (slot > at ? slot + added : slot);
  const split = {
    ...rule,
    cuts: rule.cuts.toSpliced(at, 1 - added, ELDERLY),
    special: rule.special.map((code) => ({ ...code, slot: moved(code.slot) })),
    missing: moved(rule.missing),
  };
  const before = range(slotCount(rule) + added).map((slot) => (slot > at ? slot - added : slot));
  return { rule: split, before, young: range(at + 1), elderly: range(split.cuts.length - at, at + 1) };
}

/** The rule with each group's elderly bands in a group that follows it. Those too rare to be listed get a group too. */
function splitBands(rule: CategoryRule, bands: readonly AgeBand[]): Split {
  const old = bands.flatMap(({ value, hasElderly }) => (hasElderly ? String(value) : []));
  const isAmong = (texts: readonly string[]) => conditionTest({ column: rule.column, in: [...texts] }, "category");
  const [isOld, isListed] = [isAmong(old), isAmong(rule.groups.flat())];
  const parts = rule.groups.flatMap((group, slot) => {
    const halves = [group.filter((text) => !isOld(text)), group.filter(isOld)].filter((half) => half.length > 0);
    return (halves.length > 1 ? halves : [group]).map((texts) => ({ texts, slot }));
  });
  const unlisted = old.filter((text) => !isListed(text));
  if (unlisted.length > 0)
    parts.splice(parts.length - (rule.specialGroups ?? 0), 0, { texts: unlisted, slot: rule.other });
  const before = [...parts.map(({ slot }) => slot), ...range(slotCount(rule)).slice(rule.groups.length)];
  const moved = (slot: number): number => (slot < rule.groups.length ? before.indexOf(slot) : before.lastIndexOf(slot));
  const split = {
    ...rule,
    groups: parts.map(({ texts }) => texts),
    other: moved(rule.other),
    missing: moved(rule.missing),
  };
  const slotOf = slotLookup(split);
  const [young, elderly] = (["hasYoung", "hasElderly"] as const).map((side) =>
    bands.flatMap((band) => (band[side] ? slotOf(band.value) : [])),
  );
  return { rule: split, before, young, elderly };
}

/** The variable with its elderly bins raised, if any trails a younger one. Rule `r` reads the age. */
async function raised(
  source: Source,
  variable: Variable,
  r: number,
  bands: readonly AgeBand[] | undefined,
  scale: Card["scale"],
): Promise<Variable> {
  const given = variable.rules[r];
  const { rule, before, young, elderly } = given.type === "number" ? splitYears(given) : splitBands(given, bands ?? []);
  if (young.length === 0) return variable;
  const [rules, { grid }] = [variable.rules.with(r, rule), variable];
  const lines = range(grid ? slotCount(rules[1 - r]) : 1).map((other) =>
    before.map((slot) => (grid ? (r === 0 ? grid[slot][other] : grid[other][slot]) : slot)),
  );
  const isSafer = (a: Bin, b: Bin): boolean => !reaches(scale, b.points, a.points);
  const targets = lines.map((line) => {
    const own = line.map((b) => variable.bins[b]);
    const best = young.map((slot) => own[slot]).reduce((safest, bin) => (isSafer(bin, safest) ? bin : safest));
    return own.map((bin, slot) => {
      if (!elderly.includes(slot)) return undefined;
      // A flagged bin may later be given the lowest points, so a rare band of the elderly leaves it.
      return isSafer(best, bin) ? best : bin.flag && !best.flag ? { ...bin, flag: undefined } : undefined;
    });
  });
  if (!targets.flat().some(Boolean)) return variable;

  const [labels, others] = [slotLabels(rule), grid && slotLabels(rules[1 - r])];
  const { slope } = oddsLine({ scale });
  const lifted = (bin: Bin, { points, flag }: Bin = bin): Bin => ({
    ...bin,
    flag,
    points,
    woe: tidy(bin.woe + (slope * (points - bin.points)) / (variable.coefficient || 1)),
  });
  const bins = grid
    ? [...variable.bins]
    : lines[0].map((b, slot) => ({ ...lifted(variable.bins[b], targets[0][slot]), label: labels[slot] }));
  // In a crossed variable, each raised cell becomes a bin of its own.
  const cells = lines.map((line, other) =>
    line.map((b, slot) => {
      if (!others || !targets[other][slot]) return b;
      const sides = [`${rule.column} ${labels[slot]}`, `${rules[1 - r].column} ${others[other]}`];
      const label = (r === 0 ? sides : sides.reverse()).join(" & ");
      return bins.push({ ...lifted(variable.bins[b], targets[other][slot]), label }) - 1;
    }),
  );
  const kept = [...bins.keys()].filter((b) => !grid || cells.some((line) => line.includes(b)));
  const turned = r === 0 ? before.map((_, slot) => cells.map((line) => line[slot])) : cells;
  const shaped = {
    rules,
    grid: grid && turned.map((row) => row.map((b) => kept.indexOf(b))),
    bins: kept.map((b) => bins[b]),
  };
  const { good, bad } = tallyBins(shaped, (await source.tallies([rules]))[0]);
  const counted = shaped.bins.map((bin, b) => ({ ...bin, count: tidy(good[b] + bad[b], 12), bad: tidy(bad[b], 12) }));
  const meanPoints = tidy(
    meanOver(counted, (bin) => bin.points),
    12,
  );
  return { ...variable, ...shaped, bins: counted, meanPoints, raisedForAge: true };
}

/**
 * Gives applicants of 62 and over the points of the best younger band, wherever they would have had worse. A variable
 * that already does so stays as it is, and so does one with manual points or a blind spot.
 */
export async function favourElderly(
  source: Source,
  { variables, scale }: Pick<Card, "variables" | "scale">,
  settings: CardSettings,
): Promise<readonly Variable[]> {
  if ((settings.elderly ?? "raise") !== "raise") return variables;
  const ages = await ageColumns(
    source,
    variables.flatMap(({ rules }) => rules.map(({ column }) => column)),
    settings,
  );
  const all = [];
  for (const variable of variables) {
    const own = variable.rules.map(({ column }) => ages.find(({ name }) => name === column));
    const r = own.findIndex(Boolean);
    const isFixed = variable.blindSpot || choicesFor(settings, variable.name).points;
    all.push(r < 0 || isFixed ? variable : await raised(source, variable, r, own[r]?.bands, scale));
  }
  return all;
}

export const notesOnElderly = ({ variables }: Card): string[] =>
  [...new Set(variables.flatMap(({ name, raisedForAge }) => (raisedForAge ? name : [])))].map(
    (name) =>
      `In ${quote(name)}, applicants of ${ELDERLY} and over were given the points of the best younger band, as US Regulation B asks, so their risk is understated. Where it does not apply, set ${optionName("elderly")} to ignore.`,
  );
