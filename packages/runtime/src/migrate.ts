import { isAccented } from "./category";
import type { Policy } from "./policy";
import type { Rule } from "./rule";

/** What format 1 recorded of the definition of the data, among its settings. */
const DEFINITION_KEYS = [
  ...["weight", "frequency", "exclude", "dropUnlabelled", "dropOutcomes", "exclusions", "indeterminate"],
  ...["holdout", "date", "outOfTimeFrom", "group", "against"],
];

/** The parts of a model of any kind that the migration reads. */
export interface Format1 {
  readonly target?: { readonly column: string; readonly bad: string };
  readonly settings: Readonly<Record<string, unknown>>;
  readonly rules?: readonly Rule[];
  readonly variables?: readonly { readonly rules: readonly Rule[] }[];
  readonly policy?: Policy;
}

const exactly = (rule: Rule): Rule => (rule.type === "category" ? { ...rule, exact: true } : rule);

/** The fields that change from format 1 to 2. Format 1 matched categories exactly, so saying so keeps every score. */
export function fromFormat1({ target, settings, rules, variables, policy }: Format1): object {
  const recorded = Object.entries(settings).filter(([key]) => DEFINITION_KEYS.includes(key));
  const refer = policy?.refer?.map((rule) => ({ ...rule, when: rule.when.map((test) => ({ ...test, exact: true })) }));
  return {
    definition: { ...(target && { target: target.column, bad: [target.bad] }), ...Object.fromEntries(recorded) },
    rules: rules?.map(exactly),
    variables: variables?.map((variable) => ({ ...variable, rules: variable.rules.map(exactly) })),
    policy: policy && { ...policy, refer },
  };
}

/** The fields of any kind of model that hold rules, conditions or formulas. */
const MATCHING_KEYS = ["variables", "segments", "segmentColumns", "policy", "derived", "rules", "columns"];

/** Whether a part of a model is a rule, a condition or a step that lists a text with an accent. */
function listsAccent(part: unknown): boolean {
  const { column, groups, in: listed, missingValues, exact } = Object(part);
  const texts = column && !exact ? [groups, listed, missingValues].flat(2) : [];
  return texts.some((text) => typeof text === "string" && isAccented(text));
}

/** The model with `oneForm` wherever scoring matches a text with an accent, or `undefined` if it matches none. */
export function withOneForm<M extends object>(model: M): M | undefined {
  let isFound = false;
  const scoring = Object.fromEntries(Object.entries(model).filter(([key]) => MATCHING_KEYS.includes(key)));
  const marked = JSON.stringify(scoring, (_, part) => {
    if (!listsAccent(part)) return part;
    isFound = true;
    return { ...part, oneForm: true };
  });
  return isFound ? { ...model, ...JSON.parse(marked) } : undefined;
}
