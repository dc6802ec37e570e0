import {
  InputError,
  oddsLine,
  optionName,
  type Rule,
  readOptions,
  rowScorer,
  ruleInputs,
  type Scored,
  type ScoreOptions,
  type Scorer,
  scaleFields,
  slotLookup,
  type Value,
} from "@scorecard/runtime";
import { classProbability } from "./classes";
import type { Coded } from "./coded";
import { linearPredictor } from "./linear";
import type { Model } from "./model";
import { treeProbabilities } from "./probabilities";
import { checkModel } from "./storage";
import { rowLeafFinder } from "./tree";
import { riskiestLeafFinder, type UnseenValue, unseenFinder } from "./unseen";

/** A forest can be certain, and a score must be finite. */
const MIN_PROBABILITY = 1e-12;

/** The flag of each slot that has one: a rare or new category, or a missing value in a column that had none. */
function flagsOf(rule: Rule, complete: boolean): (string | undefined)[] {
  const flags: string[] = [];
  if (rule.type === "category") flags[rule.other] = `${rule.column}: other`;
  if (complete) flags[rule.missing] = `${rule.column}: unseen`;
  return flags;
}

function rowPredictor(model: Model, coded: Coded): () => Float64Array {
  if ("trees" in model) {
    const findLeaf = rowLeafFinder(coded.codes);
    return () => treeProbabilities(model, findLeaf, 1)[0];
  }
  const predict = linearPredictor(model);
  return () => predict(coded, 0, 1);
}

/** The steps before and after prediction, for one row or many. */
export function scoringSteps(model: Model, options: ScoreOptions) {
  const { rules, classes, bad } = model;
  if (bad === undefined)
    throw new InputError("The model does not say which of its classes is bad, so it has no score.", "bad");
  if (options.reasons || options.explain) {
    const key = options.reasons ? "reasons" : "explain";
    throw new InputError(`Only a card has points for ${optionName(key)}, and this model is a ${model.kind}.`, key);
  }
  const inputs = ruleInputs(rules);
  const places = new Map(inputs.map((input, i) => [input.name, i]));
  const positions = rules.map((rule) => places.get(rule.column) as number);
  const lookups = rules.map(slotLookup);
  const complete = new Set(model.complete);
  const slotFlags = rules.map((rule) => flagsOf(rule, complete.has(rule.column)));
  const { intercept, slope } = oddsLine({ scale: readOptions(scaleFields) });

  return {
    inputs,
    /** Each rule's place among the inputs, and its lookup. */
    positions,
    lookups,
    unseenOf: unseenFinder(model, inputs),
    scoredOf({ rows, codes }: Coded, probabilities: Float64Array, row: number): Scored {
      const flags: string[] = [];
      for (let i = 0; i < rules.length; i++) {
        const flag = slotFlags[i][codes[i * rows + row]];
        if (flag !== undefined) flags.push(flag);
      }
      const probability = classProbability(probabilities, classes.length, row, bad);
      const logOdds = Math.log(Math.max(probability, MIN_PROBABILITY) / Math.max(1 - probability, MIN_PROBABILITY));
      return { score: (logOdds - intercept) / slope, probability, flags };
    },
  };
}

/**
 * Prepares a model to score one row at a time, with no WebAssembly. The score is the log-odds on the default scale (600
 * points at 50:1, and 20 to double the odds), unrounded.
 *
 * @example
 * const { score, probability, flags } = createModelScorer(model).score({ income: 70, region: "north" });
 */
export function createModelScorer(given: Model, options: ScoreOptions = {}): Scorer {
  const model = checkModel(given);
  const { inputs, positions, lookups, unseenOf, scoredOf } = scoringSteps(model, options);
  const coded = { rows: 1, codes: new Uint8Array(lookups.length), values: lookups.map(() => new Float64Array(1)) };
  const predict = rowPredictor(model, coded);

  const code = (values: ArrayLike<Value>): void => {
    for (let i = 0; i < lookups.length; i++) {
      const value = values[positions[i]];
      coded.codes[i] = lookups[i](value);
      if (typeof value === "number") coded.values[i][0] = value;
    }
  };

  /** Each tree gives its riskiest leaf that the other columns allow. Otherwise each column in turn takes its riskiest value. */
  function riskiest(values: ArrayLike<Value>, unseen: readonly UnseenValue[]): Float64Array {
    const [classes, bad] = [model.classes.length, model.bad as number];
    if ("trees" in model) {
      const unknown = positions.map((position) => unseen.some((each) => each.position === position));
      return treeProbabilities(model, riskiestLeafFinder(coded.codes, unknown, classes, bad), 1)[0];
    }
    let worst = { values: Array.from(values), probabilities: predict() };
    const riskOf = (probabilities: Float64Array): number => classProbability(probabilities, classes, 0, bad);
    for (const { position, usual } of unseen) {
      for (const value of usual) {
        const tried = worst.values.with(position, value);
        code(tried);
        const probabilities = predict();
        if (riskOf(probabilities) > riskOf(worst.probabilities)) worst = { values: tried, probabilities };
      }
    }
    code(values);
    return worst.probabilities;
  }

  const scoreValues = (values: ArrayLike<Value>): Scored => {
    code(values);
    const unseen = unseenOf((position) => values[position]);
    if (unseen.length === 0) return scoredOf(coded, predict(), 0);
    const scored = scoredOf(coded, riskiest(values, unseen), 0);
    return { ...scored, flags: [...new Set([...unseen.map(({ flag }) => flag), ...scored.flags])] };
  };

  return rowScorer(model, inputs, scoreValues, options);
}
