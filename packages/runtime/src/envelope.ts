import type { CellFormat } from "./cell";
import { conform, Mismatch } from "./conform";
import { InputError } from "./errors";
import { formulaShape, MAX_FORMULAS, verifyFormulas } from "./formula";
import { hashText, hexOf } from "./hash";
import { type Format1, fromFormat1, withOneForm } from "./migrate";
import { type Shape, shape, type Values } from "./shape";

const FORMAT = "scorecard-model";
const FORMAT_VERSION = 2;
const MAX_DEPTH = 32;

/** The options of the definition that scoring itself obeys. The rest are checked by whatever uses them. */
const definitionShape: Shape<CellFormat & Readonly<Record<string, unknown>>> = {
  ...shape.object("The definition of the data that the model was built on, under the keys of the config file.", {
    decimal: shape.optional(shape.choice("The decimal mark.", [".", ","])),
    missingValues: shape.optional(shape.list("Further words for a missing value.", shape.text("A word."))),
  }),
  additionalProperties: shape.anything("An option's value."),
};

/** What every saved model starts with, whatever its kind. */
export const envelopeFields = <const K extends string>(kinds: readonly K[]) => ({
  format: shape.choice("Marks the file as a model.", [FORMAT]),
  version: shape.choice("The version of the format.", [FORMAT_VERSION]),
  kind: shape.choice("The kind of model.", kinds),
  id: shape.text("A hash of everything else in the model. Loading checks it."),
  checksum: shape.optional(shape.text("That hash, in a migrated model, which keeps the ID that it had.")),
  bothForms: shape.optional(
    shape.flag(
      "Its accents match composed or decomposed. A model that lists an accent and lacks this is an earlier one.",
    ),
  ),
  definition: shape.optional(definitionShape),
  derived: shape.optional(
    shape.list("Columns that are computed from raw ones, in order.", formulaShape, { maxItems: MAX_FORMULAS }),
  ),
  allowed: shape.optional(
    shape.list(
      "Columns that would have been left out, had the analyst not allowed them.",
      shape.object("A column.", {
        name: shape.text("Its name."),
        reason: shape.text("What it seems to be."),
        attribute: shape.optional(
          shape.text("The protected attribute that it holds, such as age, or other if it is not known which."),
        ),
      }),
    ),
  ),
});

export type Envelope = Values<ReturnType<typeof envelopeFields<string>>>;

/** A model before `seal` has given it its format, version and ID. */
export type Unsealed<M extends Envelope> = Omit<M, "format" | "version" | "id" | "checksum">;

/** JSON with sorted keys, so that an ID survives a store that reorders them. */
function canonical(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (depth > MAX_DEPTH) throw new Mismatch([], "is nested too deeply");
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1))}]`;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item, depth + 1)}`)}}`;
}

const hashOf = (model: object, field: "id" | "checksum"): string =>
  hexOf(hashText(canonical({ ...model, [field]: undefined }, 0)));

/** Checks a new or changed model against its shape and gives it its ID. Throws a `Mismatch`. */
export function seal<M extends Envelope>(schema: Shape<M>, draft: Unsealed<M>): M {
  const bothForms = withOneForm(draft) && true;
  const model = conform(schema, {
    ...draft,
    format: FORMAT,
    version: FORMAT_VERSION,
    id: "",
    checksum: undefined,
    bothForms,
  });
  verifyFormulas(model.derived);
  return { ...model, id: hashOf(model, "id") };
}

/** Whether a file's text, or the start of it, is that of a saved model and not of a config file. */
export const isModelText = (text: string): boolean => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);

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

/** Loads a saved model whole or not at all, in the current format. `verify` throws a `Mismatch` for what a shape cannot express. */
export function unseal<M extends Envelope>(schema: Shape<M>, saved: unknown, verify: (model: M) => void): M {
  try {
    const stored = readEnvelope(saved);
    const isFormat1 = (stored.version as number) === 1;
    // Format 2 only adds fields, so one shape checks both.
    const model = conform(schema, isFormat1 ? { ...stored, version: FORMAT_VERSION } : stored);
    verifyFormulas(model.derived);
    verify(model);
    const field = model.checksum === undefined ? "id" : "checksum";
    if (model[field] !== hashOf({ ...model, version: stored.version }, field)) {
      throw new Mismatch([field], "does not match the contents, which have been changed");
    }
    const current = isFormat1 ? { ...model, ...fromFormat1(model as M & Format1) } : model;
    // An earlier model took the two forms of an accent for two categories, and keeps its scores.
    const marked = model.bothForms ? undefined : withOneForm(current);
    if (!isFormat1 && !marked) return model;
    const migrated = conform(schema, { ...(marked ? { ...marked, bothForms: true } : current), checksum: "" });
    return { ...migrated, checksum: hashOf(migrated, "checksum") };
  } catch (error) {
    throw error instanceof Mismatch ? new InputError(`The model is damaged: ${error.message}.`) : error;
  }
}
