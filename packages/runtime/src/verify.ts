import type { Card, Variable } from "./card";
import { conditionFault } from "./condition";
import { Mismatch } from "./conform";
import { quote } from "./errors";
import { columnSteps, formulasFor } from "./formula";
import { cardInputs, type Input } from "./inputs";
import { type Policy, policyRules } from "./policy";
import { binCount, type Rule, slotCount } from "./rule";
import { oddsLine, type Scale, safetySign } from "./scale";
import { MAX_SEGMENT_CELLS, variableTitle } from "./segments";

type Path = Mismatch["path"];

const rises = (values: readonly number[]): boolean => values.every((value, i) => i === 0 || values[i - 1] < value);
const repeats = (values: readonly unknown[]): boolean => new Set(values).size < values.length;

function verifyRule(rule: Rule, path: Path): void {
  if (rule.type === "category") {
    if (repeats(rule.groups.flat())) throw new Mismatch([...path, "groups"], "lists a category twice");
    return;
  }
  if (rule.range && (rule.range.low ?? rule.range.high) === undefined)
    throw new Mismatch([...path, "range"], "has no limit");
  if (!rises(rule.cuts)) throw new Mismatch([...path, "cuts"], "must ascend");
  if (repeats(rule.special.map((code) => code.value))) throw new Mismatch([...path, "special"], "lists a code twice");
}

function verifyVariable(variable: Variable, path: Path): void {
  const { rules, grid, bins } = variable;
  for (const [i, rule] of rules.entries()) verifyRule(rule, [...path, "rules", i]);
  const fits = grid
    ? rules.length === 2 && grid.length === slotCount(rules[0]) && grid.every((r) => r.length === slotCount(rules[1]))
    : rules.length === 1;
  if (!fits) throw new Mismatch([...path, "grid"], "does not fit the rules");
  if (binCount(variable) !== bins.length) throw new Mismatch([...path, "bins"], `must list ${binCount(variable)} bins`);
  if (variable.blindSpot?.bins.some((bin) => bin >= bins.length))
    throw new Mismatch([...path, "blindSpot"], "has no such bin");
}

function verifyGrades(grades: NonNullable<Policy["grades"]>, sign: number): void {
  const path = ["policy", "grades"];
  // Two close probabilities may share a score, which leaves a grade empty.
  if (grades.some((grade) => grade.maxPd !== undefined)) {
    const limits = grades.map((grade) => grade.maxPd ?? 1);
    if (rises(limits) && grades.every(({ from }, i) => (from === undefined) === (i === grades.length - 1))) return;
    throw new Mismatch(path, 'must rise in "maxPd" from the safest grade, and the last must have none, or 1');
  }
  const floors = grades.map(({ from }) => (from === undefined ? -Infinity : sign * from)).reverse();
  if (floors[0] !== -Infinity || !rises(floors))
    throw new Mismatch(
      path,
      `must ${sign > 0 ? "fall" : "rise"} from the safest grade, with "from" on all but the last`,
    );
}

function verifyPolicy(policy: Policy, types: Map<string, Input["type"]>, scale: Scale): void {
  const sign = safetySign(scale);
  const { grades, cutoff, referFrom, decline = [] } = policy;
  if (grades) verifyGrades(grades, sign);
  if (referFrom !== undefined && !(cutoff !== undefined && sign * referFrom < sign * cutoff))
    throw new Mismatch(["policy", "referFrom"], `needs a cut-off that is a safer score than ${referFrom}`);
  for (const [i, rule] of policyRules(policy).entries()) {
    for (const condition of rule.when) {
      const path = ["policy", rule.decision, i < decline.length ? i : i - decline.length];
      const type = types.get(condition.column) ?? "category";
      const name = quote(condition.column);
      const fault = conditionFault(condition, type);
      if (fault) throw new Mismatch(path, `cannot be applied: ${name} ${fault}`);
      if (type === "date") throw new Mismatch(path, `tests the dates of ${name}, which only a formula can`);
    }
  }
}

function verifySegments({ segments = [], segmentColumns = [], variables, basePoints }: Card): void {
  const names = segments.map(({ name }) => name);
  const stray = variables.findIndex(({ segment }) =>
    segment === undefined ? names.length > 0 : !names.includes(segment),
  );
  if (stray >= 0) throw new Mismatch(["variables", stray, "segment"], "must name one of the card's segments");
  if (variables.some(({ segment = "" }, v) => names.indexOf(segment) < names.indexOf(variables[v - 1]?.segment ?? "")))
    throw new Mismatch(["variables"], "must be in the order of their segments");
  if (repeats(names)) throw new Mismatch(["segments"], "repeats a name");
  if (basePoints && names.length > 0) throw new Mismatch(["basePoints"], "cannot be in a segmented card");
  const isTested = (column: string): boolean =>
    segments.some(({ when }) => when?.some((each) => each.column === column));
  if (segmentColumns.some(({ name, rules }) => rules.length > 1 || rules[0].column !== name || !isTested(name)))
    throw new Mismatch(["segmentColumns"], "must each be one column that a segment tests");
  if (segmentColumns.reduce((cells, { bins }) => cells * bins.length, 1) > MAX_SEGMENT_CELLS)
    throw new Mismatch(["segmentColumns"], `must have at most ${MAX_SEGMENT_CELLS} combinations of bins`);
  for (const [s, { name, when = [] }] of segments.entries()) {
    if (!variables.some(({ segment }) => segment === name)) throw new Mismatch(["segments", s], "has no variable");
    if ((when.length === 0) !== (s === segments.length - 1))
      throw new Mismatch(["segments", s], "must have conditions unless it is the last, which has none");
    if (when.some(({ column }) => !segmentColumns.some((each) => each.name === column)))
      throw new Mismatch(["segments", s], "tests a column that segmentColumns lacks");
  }
}

/** Checks that the parts of a card agree with each other, so that scoring can trust it. */
export function verifyCard(card: Card): void {
  const types = new Map(cardInputs({ ...card, derived: [] }).map((input) => [input.name, input.type]));
  for (const [f, formula] of formulasFor(types.keys(), card.derived).entries()) {
    for (const { column, type } of [...columnSteps(formula), { column: formula.name, type: "number" } as const]) {
      if ((types.get(column) ?? type) !== type)
        throw new Mismatch(["derived", f], `reads ${quote(column)} as another type than the card does`);
      types.set(column, type);
    }
  }
  for (const key of ["variables", "segmentColumns"] as const) {
    for (const [i, variable] of (card[key] ?? []).entries()) {
      verifyVariable(variable, [key, i]);
      const clash = variable.rules.find((rule) => types.get(rule.column) !== rule.type);
      if (clash) throw new Mismatch([key, i], `reads ${quote(clash.column)} both as a number and as text`);
    }
    if (repeats((card[key] ?? []).map(variableTitle))) throw new Mismatch([key], "repeats a name");
  }
  verifySegments(card);
  if (card.development && !rises(card.development.bands.map((band) => band.from ?? -Infinity))) {
    throw new Mismatch(["development", "bands"], "must ascend");
  }
  if (!(safetySign(card.scale) * oddsLine(card).slope < 0))
    throw new Mismatch(["calibration", "slope"], "must have the direction of the scale");
  if (card.policy) verifyPolicy(card.policy, types, card.scale);
}
