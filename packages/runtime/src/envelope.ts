import { conform, Mismatch } from "./conform";
import { InputError } from "./errors";
import { hashText, hexOf } from "./hash";
import { type Shape, shape } from "./shape";

const FORMAT = "scorecard-model";
const FORMAT_VERSION = 1;
const MAX_DEPTH = 32;

/** What every saved model starts with, whatever its kind. */
export interface Envelope {
  readonly format: typeof FORMAT;
  readonly version: typeof FORMAT_VERSION;
  readonly kind: string;
  readonly id: string;
}

/** A model before `seal` has given it its format, version and ID. */
export type Unsealed<M extends Envelope> = Omit<M, "format" | "version" | "id">;

export function envelopeFields<const K extends string>(
  kinds: readonly K[],
): { format: Shape<typeof FORMAT>; version: Shape<typeof FORMAT_VERSION>; kind: Shape<K>; id: Shape<string> } {
  return {
    format: shape.choice("Marks the file as a model.", [FORMAT]),
    version: shape.choice("The version of the format.", [FORMAT_VERSION]),
    kind: shape.choice("The kind of model.", kinds),
    id: shape.text("A hash of everything else in the model. Loading checks it."),
  };
}

/** JSON with sorted keys, so that an ID survives a store that reorders them. */
function canonical(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (depth > MAX_DEPTH) throw new Mismatch([], "is nested too deeply");
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1))}]`;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item, depth + 1)}`)}}`;
}

const idOf = (model: object): string => hexOf(hashText(canonical({ ...model, id: undefined }, 0)));

/** Checks a new or changed model against its shape and gives it its ID. Throws a `Mismatch`. */
export function seal<M extends Envelope>(schema: Shape<M>, draft: Unsealed<M>): M {
  const model = conform(schema, { ...draft, format: FORMAT, version: FORMAT_VERSION, id: "" });
  return { ...model, id: idOf(model) };
}

/** Parses a model far enough to know its kind. `saved` is JSON text or the object that it holds. */
export function readEnvelope(saved: unknown): Envelope {
  let value = saved as Partial<Envelope> | null | undefined;
  try {
    if (typeof saved === "string") value = JSON.parse(saved.trim());
  } catch {
    throw new InputError("The model is damaged or is not a model: it is not valid JSON.");
  }
  if (value?.format !== FORMAT) throw new InputError(`This is not a Scorecard model: "format" is not "${FORMAT}".`);
  if (typeof value.version === "number" && value.version > FORMAT_VERSION) {
    throw new InputError(`The model has format version ${value.version}, which needs a newer release of Scorecard.`);
  }
  if (typeof value.kind !== "string") throw new InputError("The model is damaged: it has no kind.");
  return value as Envelope;
}

/** Loads a saved model whole or not at all. `verify` throws a `Mismatch` for what a shape cannot express. */
export function unseal<M extends Envelope>(schema: Shape<M>, saved: unknown, verify: (model: M) => void): M {
  try {
    const model = conform(schema, readEnvelope(saved));
    verify(model);
    if (model.id !== idOf(model)) throw new Mismatch(["id"], "does not match the contents, which have been changed");
    return model;
  } catch (error) {
    throw error instanceof Mismatch ? new InputError(`The model is damaged: ${error.message}.`) : error;
  }
}
