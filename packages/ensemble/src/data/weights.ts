import { sum } from "@scorecard/numerics";
import { type Infer, InputError, OptionError, optionName, quote, type Shape, shape } from "@scorecard/runtime";
import { type Dataset, sizeOf } from "./dataset";

const factor = (description: string): Shape<number> => shape.number(description, { minimum: 1e-6, maximum: 1e6 });

const classWeightShape = shape.either("How much each class counts.", [
  shape.choice("balanced gives every class the same total weight.", ["none", "balanced"]),
  factor("The weight of the second of two classes, which is bad."),
  shape.map("The weight of each class that is named.", factor("A weight.")),
]);

export type ClassWeight = Infer<typeof classWeightShape>;

export const classWeightField = (usual: ClassWeight): Shape<ClassWeight> => ({ ...classWeightShape, default: usual });

/** The weight of each class. */
export function classTotals(data: Dataset): Float64Array {
  const totals = new Float64Array(data.classes.length);
  for (let row = 0; row < data.rows; row++) totals[data.labels[row]] += data.weights?.values[row] ?? 1;
  return totals;
}

function classFactors(data: Dataset, classWeight: ClassWeight, totals: Float64Array): ArrayLike<number> {
  if (classWeight === "none") return totals.map(() => 1);
  if (classWeight === "balanced") return totals.map((total) => sum(totals) / totals.length / total);
  if (typeof classWeight === "number") {
    if (totals.length > 2)
      throw new OptionError(`With over two classes, ${optionName("classWeight")} must name each class.`, "classWeight");
    return [1, classWeight];
  }
  const names = data.classes.map(String);
  const unknown = Object.keys(classWeight).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new OptionError(`${optionName("classWeight")} names ${quote(unknown)}, which is not a class.`, "classWeight");
  return names.map((name) => (Object.hasOwn(classWeight, name) ? classWeight[name] : 1));
}

/**
 * Each row's weight times its class's. Sampling weights are scaled to a mean of 1, so that penalties keep their size.
 */
export function rowWeights(data: Dataset, classWeight: ClassWeight): Float64Array {
  const totals = classTotals(data);
  const factors = classFactors(data, classWeight, totals);
  const unit = sizeOf(data) / sum(totals);
  const weights = new Float64Array(data.rows);
  for (let row = 0; row < data.rows; row++) {
    weights[row] = (data.weights?.values[row] ?? 1) * unit * factors[data.labels[row]];
  }
  return weights;
}

/** For the models that tell just two classes apart. */
export function requireTwoClasses(data: Dataset, model: string): void {
  if (data.classes.length > 2) {
    throw new InputError(`${model} takes two classes, not ${data.classes.length}. A tree or a forest takes more.`);
  }
  const absent = classTotals(data).indexOf(0);
  if (absent >= 0) throw new InputError(`No row to learn from has the class ${quote(data.classes[absent])}.`);
}
