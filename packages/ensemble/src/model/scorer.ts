import {
  InputError,
  oddsLine,
  type Rule,
  readOptions,
  rowReader,
  type Scored,
  type ScoreOptions,
  type Scorer,
  scaleFields,
  slotLookup,
  type Value,
} from "@scorecard/runtime";
import type { Model } from "./model";
import { classProbability, probabilitiesOf } from "./probabilities";

/** A forest can be certain, and a score must be finite. */
const NEAREST = 1e-12;

/** The flag of each slot that has one: a rare or new category, or a gap in a column that had none. */
function flagsOf(rule: Rule, complete: boolean): (string | undefined)[] {
  const flags: string[] = [];
  if (rule.type === "category") flags[rule.other] = `${rule.column}: other`;
  if (complete) flags[rule.missing] = `${rule.column}: unseen`;
  return flags;
}

/** Prepares a model for scoring. The score is its probability of bad on the default scale, unrounded. */
export function createModelScorer(model: Model, options: ScoreOptions = {}): Scorer {
  const { rules, classes, bad } = model;
  if (bad === undefined)
    throw new InputError("The model does not say which of its classes is bad, so it has no score.");
  if (options.reasons || options.explain) {
    throw new InputError(`Only a card has points for --reasons and --explain, and this model is a ${model.kind}.`);
  }
  const inputs = [...new Map(rules.map((rule) => [rule.column, rule.type]))].map(([name, type]) => ({ name, type }));
  const places = new Map(inputs.map((input, i) => [input.name, i]));
  const positions = rules.map((rule) => places.get(rule.column) as number);
  const lookups = rules.map(slotLookup);
  const complete = new Set(model.complete);
  const slotFlags = rules.map((rule) => flagsOf(rule, complete.has(rule.column)));
  const coded = { rows: 1, codes: new Uint8Array(rules.length), values: rules.map(() => new Float64Array(1)) };
  const { intercept, slope } = oddsLine({ scale: readOptions(scaleFields) });
  const read = rowReader(inputs, options);

  const scoreValues = (values: ArrayLike<Value>): Scored => {
    const flags: string[] = [];
    for (let i = 0; i < rules.length; i++) {
      const value = values[positions[i]];
      coded.codes[i] = lookups[i](value);
      if (typeof value === "number") coded.values[i][0] = value;
      const flag = slotFlags[i][coded.codes[i]];
      if (flag !== undefined) flags.push(flag);
    }
    const probability = classProbability(probabilitiesOf(model, coded, 0, 1)[0], classes.length, 0, bad);
    const logOdds = Math.log(Math.max(probability, NEAREST) / Math.max(1 - probability, NEAREST));
    return { score: (logOdds - intercept) / slope, probability, flags };
  };

  return { inputs, scoreValues, score: (row) => scoreValues(read(row)) };
}
