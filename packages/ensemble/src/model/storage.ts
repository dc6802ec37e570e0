import { InputError, quote, readEnvelope, type Shape, seal, unseal } from "@scorecard/runtime";
import { LINEAR_KINDS, type Model, type SavedModel, savedLinearShape, savedTreesShape, TREE_KINDS } from "./model";
import { verifyModel } from "./verify";

function shapeOf(kind: string): Shape<SavedModel> {
  if (TREE_KINDS.some((known) => known === kind)) return savedTreesShape;
  if (LINEAR_KINDS.some((known) => known === kind)) return savedLinearShape;
  const kinds = [...TREE_KINDS, ...LINEAR_KINDS].join(", ");
  throw new InputError(`The model is a ${quote(kind)}, where one of ${kinds} is needed.`);
}

/** A model as plain JSON data with its ID, ready for `JSON.stringify` or the runtime's `saveModel`. */
export function sealModel(model: Model): SavedModel {
  if (!("trees" in model)) return seal(savedLinearShape, model);
  const trees = model.trees.map(({ splits, sets, values }) => ({
    splits: Array.from(splits),
    sets: Array.from(sets),
    values: Array.from(values),
  }));
  return seal(savedTreesShape, { ...model, trees });
}

/** Loads a model from JSON text or the object that it holds. A damaged model is an `InputError`. */
export function loadModel(saved: unknown): Model {
  const envelope = readEnvelope(saved);
  const {
    format: _format,
    version: _version,
    id: _id,
    ...model
  } = unseal(shapeOf(envelope.kind), envelope, verifyModel);
  if (!("trees" in model)) return model;
  const trees = model.trees.map(({ splits, sets, values }) => ({
    splits: new Int32Array(splits),
    sets: new Int32Array(sets),
    values: new Float64Array(values),
  }));
  return { ...model, trees };
}
