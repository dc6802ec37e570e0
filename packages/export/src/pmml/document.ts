import { type Card, cardInputs } from "@scorecard/runtime";
import { type Field, freePrefix } from "@scorecard/sql/parts";
import { outputColumns } from "../logic/columns";
import type { Binned } from "../logic/reasons";
import { variableRecord } from "../record";
import { characteristic } from "./characteristics";
import { pmmlLanguage } from "./language";
import { block, element } from "./xml";

const typed = (dataType: string) => ({ optype: dataType === "string" ? "categorical" : "continuous", dataType });

/** PMML has one set of names, so an output that is also an input, as `grade` often is, gets underscores before it. */
export function pmmlOutputName(card: Card, name: string): string {
  return cardInputs(card).some((input) => input.name === name) ? pmmlOutputName(card, `_${name}`) : name;
}

/**
 * A PMML 4.4 Scorecard. Its Characteristics give the points and carry reason codes and baselines. The `reason_`
 * outputs are formulas all the same, because engines differ on ties and on rows with too few reasons.
 */
export function cardPmml(card: Card, reasons: number): string {
  const inputs = cardInputs(card);
  const names = inputs.map((input) => input.name);
  const prefix = freePrefix("c_", names);
  const [target, points] = [`${prefix}target`, `${prefix}points`];
  const { language, fields, reference, fieldName } = pmmlLanguage(prefix);
  let binned: readonly Binned[] = [];
  let segment: string | undefined;
  function total(variables: readonly Binned[], segmentNumber?: string): string {
    [binned, segment] = [variables, segmentNumber];
    return reference(points);
  }
  const outputs = outputColumns(language, card, { reasons, total });

  // A field that a rule compares shows its column's name. One that needs the points must be an output.
  const columns = new Map(
    binned.flatMap(({ variable, compared }) => compared.map((code, r) => [fieldName(code), variable.rules[r].column])),
  );
  const afterPoints = [points];
  for (const { name, expression } of fields)
    if (afterPoints.some((each) => expression.includes(reference(each)))) afterPoints.push(name);
  const derived = ({ name, type, expression }: Field): string =>
    element("DerivedField", { name, displayName: columns.get(name), ...typed(type) }, expression);
  const output = ({ name, type, expression }: Field, isFinalResult: boolean): string =>
    element("OutputField", { name, ...typed(type), feature: "transformedValue", isFinalResult }, expression);

  const scorecard = {
    modelName: card.id,
    functionName: "regression",
    initialScore: card.basePoints ?? 0,
    // An engine would give reasons for the variables of other segments.
    useReasonCodes: !card.segments,
    reasonCodeAlgorithm: card.scale.higherIs === "riskier" ? "pointsAbove" : "pointsBelow",
    baselineMethod: "mean",
  };
  const characteristics = binned.map(({ variable, compared }, v) => {
    const value = card.segments?.findIndex(({ name }) => name === variable.segment) as number;
    const own = segment === undefined ? undefined : { field: fieldName(segment), value };
    return characteristic(variable, compared.map(fieldName), variableRecord(card, v), own);
  });
  const model = block("Scorecard", scorecard, [
    block("MiningSchema", {}, [
      ...names.map((name) => element("MiningField", { name })),
      element("MiningField", { name: target, usageType: "target" }),
    ]),
    block("Output", {}, [
      element("OutputField", { name: points, ...typed("double"), feature: "predictedValue", isFinalResult: false }),
      ...fields.filter(({ name }) => afterPoints.includes(name)).map((field) => output(field, false)),
      ...outputs.map((each) => output({ ...each, name: pmmlOutputName(card, each.name) }, true)),
    ]),
    block("LocalTransformations", {}, fields.filter(({ name }) => !afterPoints.includes(name)).map(derived)),
    block("Characteristics", {}, characteristics),
  ]);
  const document = block("PMML", { xmlns: "http://www.dmg.org/PMML-4_4", version: "4.4" }, [
    element("Header", { description: `Scorecard model ${card.id}` }, element("Application", { name: "Scorecard" })),
    block("DataDictionary", { numberOfFields: inputs.length + 1 }, [
      // An engine would convert a double before the model saw it, and may take text that is no number for a missing value.
      ...inputs.map((input) => element("DataField", { name: input.name, ...typed("string") })),
      element("DataField", { name: target, ...typed("double") }),
    ]),
    model,
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${document}\n`;
}
