/**
 * A shape declares a value once: it is a JSON Schema, carries the TypeScript type, and is what `conform`
 * checks against. The model format and every option are shapes, and the CLI makes its flags from them.
 */
export interface Shape<T = unknown> {
  readonly type?: "number" | "integer" | "string" | "boolean" | "array" | "object";
  readonly description?: string;
  readonly default?: T;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Fields;
  readonly required?: readonly string[];
  readonly additionalProperties?: Shape | false;
  readonly anyOf?: readonly Shape[];
}

const OPTIONAL: unique symbol = Symbol.for("scorecard.optional");

export type Fields = Readonly<Record<string, Shape>>;
export type Optional<T> = Shape<T> & { readonly [OPTIONAL]: true };
export type Infer<S> = S extends Shape<infer T> ? T : never;
type OptionalKeys<F> = { [K in keyof F]: F[K] extends Optional<unknown> ? K : never }[keyof F];
type Flat<T> = { [K in keyof T]: T[K] };

/** The values of a set of fields once defaults are filled in. */
export type Values<F> = Flat<
  { readonly [K in Exclude<keyof F, OptionalKeys<F>>]: Infer<F[K]> } & {
    readonly [K in OptionalKeys<F>]?: Infer<F[K]>;
  }
>;

/** What a caller passes for a set of options: any of them may be left out. */
export type Given<F> = Partial<Values<F>>;

type Extra<T, Keys extends keyof Shape = never> = Pick<Shape<T>, "default" | Keys>;
type Bounds = Extra<number, "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum">;

export const shape = {
  number: (description: string, more?: Bounds): Shape<number> => ({ type: "number", description, ...more }),
  integer: (description: string, more?: Bounds): Shape<number> => ({ type: "integer", description, ...more }),
  text: (description: string, more?: Extra<string>): Shape<string> => ({ type: "string", description, ...more }),
  flag: (description: string, more?: Extra<boolean>): Shape<boolean> => ({ type: "boolean", description, ...more }),
  choice: <const T extends string | number>(
    description: string,
    values: readonly T[],
    more?: Extra<NoInfer<T>>,
  ): Shape<T> => ({ enum: values, description, ...more }),
  list: <T>(
    description: string,
    items: Shape<T>,
    more?: Extra<readonly NoInfer<T>[], "minItems" | "maxItems">,
  ): Shape<readonly T[]> => ({ type: "array", description, items, ...more }),
  /** An object with any keys, such as column names. Read it with `Object.hasOwn` or `Object.entries`. */
  map: <T>(description: string, values: Shape<T>): Shape<Readonly<Record<string, T>>> => ({
    type: "object",
    description,
    additionalProperties: values,
  }),
  object: <F extends Fields>(description: string, properties: F): Shape<Values<F>> => ({
    type: "object",
    description,
    properties,
    required: Object.keys(properties).filter((key) => !(OPTIONAL in properties[key] || "default" in properties[key])),
    additionalProperties: false,
  }),
  either: <const S extends readonly Shape[]>(description: string, anyOf: S): Shape<Infer<S[number]>> => ({
    description,
    anyOf,
  }),
  anything: (description: string): Shape => ({ description }),
  optional: <T>(inner: Shape<T>): Optional<T> => ({ ...inner, [OPTIONAL]: true }),
};
