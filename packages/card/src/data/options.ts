import { binningFields } from "@scorecard/binning/parts";
import { readFields } from "@scorecard/io";
import { type Envelope, type Fields, type Given, pickOptions, readOptions, shape } from "@scorecard/runtime";
import { definitionFields, populationFields, type RowAccount } from "@scorecard/sample";

/** The whole definition of the data, which a model records: how the file is read, and what becomes of its table. */
export const recordedFields = { ...definitionFields, ...readFields };

/** The options of every job that learns from a table. */
export const dataFields = {
  ...definitionFields,
  special: binningFields.special,
  seed: shape.integer("The seed of all randomness.", { default: 1 }),
  ...readFields,
};

/** The options of a job that reads later rows for a model. Each defaults to the model's own. */
export const laterFields = {
  ...populationFields,
  target: shape.optional(shape.text("The column that holds the outcome. Default: the model's.")),
  ...readFields,
};

export type DataOptions = Given<typeof dataFields>;

/** A definition as a model keeps it: in a fixed order, and without defaults. */
export function recorded(options: object): NonNullable<Envelope["definition"]> {
  const all = Object.entries(readOptions(recordedFields, pickOptions(recordedFields, options)));
  const isSet = ([key, value]: [string, unknown]): boolean =>
    ![JSON.stringify((recordedFields as Fields)[key].default), "[]", "{}"].includes(JSON.stringify(value));
  return Object.fromEntries(all.filter(isSet));
}

/** The fields of a model that say how its rows were prepared. */
export const recordOf = (
  options: object,
  { definition, derived, allowed = [] }: RowAccount,
): Pick<Envelope, "definition" | "derived" | "allowed"> => ({
  definition: recorded({ ...options, ...definition }),
  derived: derived.length > 0 ? derived : undefined,
  allowed:
    allowed.length > 0
      ? allowed.map(({ name, reason, attribute }) => ({ name, reason, ...(attribute && { attribute }) }))
      : undefined,
});

/**
 * The options that built a model. With the same data, they build it again.
 *
 * @example
 * const { card } = await fitCard(loans, optionsOf(oldCard));
 */
export function optionsOf(model: Envelope & { readonly settings?: object }): Record<string, unknown> {
  const { inferredRejects: _, ...settings } = (model.settings ?? {}) as Record<string, unknown>;
  return { ...settings, ...model.definition };
}
