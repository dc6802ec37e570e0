import {
  type Card,
  cardInputs,
  formulasFor,
  reasonText,
  type Segment,
  segmentDoubts,
  segmentText,
  type Variable,
  variableTitle,
  withGuardedFormulas,
} from "@scorecard/runtime";

export interface BinChange {
  readonly label: string;
  /** Its points in each card. A bin that one card lacks has none there. */
  readonly before?: number;
  readonly after?: number;
}

export interface VariableChange {
  readonly name: string;
  /** `rebinned` has other bins. `repointed` has the same bins with other points. */
  readonly change: "added" | "removed" | "rebinned" | "repointed" | "unchanged";
  /** The bins that differ. */
  readonly bins: readonly BinChange[];
}

export interface SettingChange {
  readonly name: string;
  readonly before?: unknown;
  readonly after?: unknown;
}

export interface CardChanges {
  readonly before: string;
  readonly after: string;
  /** Whether every applicant gets the same score from both. */
  readonly sameScores: boolean;
  readonly variables: readonly VariableChange[];
  /** The scale, the policy, reason wordings, the data and the options. */
  readonly settings: readonly SettingChange[];
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function changeOf(before?: Variable, after?: Variable): VariableChange {
  const name = variableTitle((after ?? before) as Variable);
  if (before && after && isSame([before.rules, before.grid], [after.rules, after.grid])) {
    const pairs = after.bins.map(({ label, points }, b) => ({ label, before: before.bins[b].points, after: points }));
    const bins = pairs.filter((bin) => bin.before !== bin.after);
    return { name, change: bins.length > 0 ? "repointed" : "unchanged", bins };
  }
  const [was, is] = [before, after].map((variable) => new Map(variable?.bins.map((bin) => [bin.label, bin.points])));
  const bins = [...new Set([...was.keys(), ...is.keys()])].map((label) => ({
    label,
    before: was.get(label),
    after: is.get(label),
  }));
  const change = !before ? "added" : !after ? "removed" : "rebinned";
  return { name, change, bins: bins.filter((bin) => bin.before !== bin.after) };
}

/** All that decides which segment scores a row. */
const segmentRulesOf = ({ segments, segmentColumns }: Card): unknown => [
  segments?.map(({ name, when }) => [name, when]),
  segmentColumns?.map(({ rules, bins }) => [rules, bins.map((bin) => bin.flag)]),
];

/** The formulas of the derived columns that a card's score depends on. */
function scoredFormulasOf(card: Card): unknown {
  const { variables, segmentColumns, derived } = withGuardedFormulas(card);
  const read = cardInputs({ variables, segmentColumns }).map(({ name }) => name);
  return formulasFor(read, derived)
    .map(({ name, steps }) => JSON.stringify([name, steps]))
    .sort();
}

/** Format 1 kept no list of goods, and kept empty lists, so neither is a change. */
function optionsOf({ settings, definition }: Card): Card["settings"] {
  const { good: _, ...options } = { ...settings, ...definition } as Card["settings"];
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => key !== "bad" && JSON.stringify(value) !== "[]"),
  );
}

function factsOf(card: Card, shared: ReadonlySet<string>): Map<string, unknown> {
  const { variables: choices = {}, segments: own = [], ...options } = optionsOf(card);
  const { style, target, scale, basePoints, calibration, policy, development } = card;
  return new Map([
    ...Object.entries({ ...options, style, target, ...scale, basePoints, calibration, ...policy }),
    ["segments", card.segments?.map(({ name }) => name)],
    ...(card.segments ?? []).map((each): [string, unknown] => [`segment ${each.name}`, segmentText(each)]),
    ["segment in doubt", card.segments && segmentDoubts(card)],
    ...(own as Segment[]).map(({ name, when: _, ...rest }): [string, unknown] => [
      `choices in ${name}`,
      Object.keys(rest).length > 0 ? rest : undefined,
    ]),
    ["data hash", development?.dataHash],
    ["development rows", development?.rows],
    ["training AUC", development?.auc],
    ...Object.entries(choices as object).map(([name, own]): [string, unknown] => [`choices for ${name}`, own]),
    ...card.variables
      .filter((each) => shared.has(variableTitle(each)))
      .flatMap((each): [string, unknown][] => [
        [`reason for ${variableTitle(each)}`, reasonText(each)],
        [`reason code for ${variableTitle(each)}`, each.reasonCode],
      ]),
  ]);
}

/** What changed from one card to another. */
export function diffCards(before: Card, after: Card): CardChanges {
  const [was, is] = [before, after].map(
    (card) => new Map(card.variables.map((variable) => [variableTitle(variable), variable])),
  );
  const variables = [...new Set([...is.keys(), ...was.keys()])].map((name) => changeOf(was.get(name), is.get(name)));
  const shared = new Set([...is.keys()].filter((name) => was.has(name)));
  const [old, now] = [before, after].map((card) => factsOf(card, shared));
  const facts = [...new Set([...now.keys(), ...old.keys()])].map((name) => ({
    name,
    before: old.get(name),
    after: now.get(name),
  }));
  // An imported card was built with no options, so listing each of the other's would hide what matters.
  const isOption = (name: string): boolean =>
    name !== "target" && Object.hasOwn(optionsOf(before), name) !== Object.hasOwn(optionsOf(after), name);
  const hasImported = before.style === "imported" || after.style === "imported";
  const isListed = ({ name }: SettingChange): boolean =>
    !hasImported || !isOption(name) || name in { ...after.scale, ...before.policy, ...after.policy };
  return {
    before: before.id,
    after: after.id,
    sameScores:
      variables.every(({ change }) => change === "unchanged") &&
      isSame(segmentRulesOf(before), segmentRulesOf(after)) &&
      isSame(scoredFormulasOf(before), scoredFormulasOf(after)) &&
      (before.basePoints ?? 0) === (after.basePoints ?? 0),
    variables,
    settings: facts.filter((fact) => !isSame(fact.before, fact.after) && isListed(fact)),
  };
}
