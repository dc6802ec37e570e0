import { type Card, hasReasonCodes, loadCard, policyResults, readEnvelope, type Scored } from "@scorecard/runtime";
import type { Cell } from "../write/csv";
import type { Heading } from "../write/formats";

/** A column that scoring adds. */
export interface Output extends Required<Heading> {
  cell(scored: Scored): Cell;
}

const text = (name: string, cell: Output["cell"]): Output => ({ name, type: "text", cell });
const number = (name: string, cell: Output["cell"]): Output => ({ name, type: "number", cell });

/** Segments share the columns of a variable that they both have. */
const namesOf = (variables: Card["variables"]): string[] => [...new Set(variables.map(({ name }) => name))];

/** A variable's line of a row's explanation. On a single card it is at the variable's position. */
const lineOf = ({ explanation: lines, segment }: Scored, name: string, position: number) =>
  segment === undefined ? lines?.[position] : lines?.find(({ variable }) => variable === name);

function explanation({ id, variables = [], basePoints }: Partial<Card>): Output[] {
  return [
    ...namesOf(variables).flatMap((name, v) => [
      text(`${name}_bin`, (scored) => lineOf(scored, name, v)?.bin),
      number(`${name}_points`, (scored) => lineOf(scored, name, v)?.points),
    ]),
    ...(basePoints ? [number("base_points", (scored) => scored.explanation && basePoints)] : []),
    text("model_id", () => id),
  ];
}

/** The WOE of each variable of a card, from the bin that explains a row's score. */
export function woeOutputs(saved: string): Output[] {
  const { variables, segments } = loadCard(saved);
  const columns = namesOf(variables).map((name, v) => {
    const own = variables.filter((variable) => variable.name === name);
    const woe = new Map(own.map(({ segment, bins }) => [segment, new Map(bins.map((bin) => [bin.label, bin.woe]))]));
    return number(name, (scored) => {
      const line = lineOf(scored, name, v);
      return line && woe.get(scored.segment)?.get(line.bin);
    });
  });
  return [...(segments ? [text("segment", (scored) => scored.segment)] : []), ...columns];
}

/** The columns that follow the kept ones. They depend on the model and the options, never on the rows. */
export function outputsOf(saved: string, reasons: number, explain: boolean): Output[] {
  const model = readEnvelope(saved) as Partial<Card>;
  return [
    number("score", (scored) => scored.score),
    number("probability", (scored) => scored.probability),
    ...(model.segments ? [text("segment", (scored) => scored.segment)] : []),
    ...policyResults(model.policy).map((name) => text(name, (scored) => scored[name])),
    text("flags", ({ flags }) => (flags.length > 0 ? flags.join("; ") : null)),
    ...Array.from({ length: reasons }, (_, i) => text(`reason_${i + 1}`, (scored) => scored.reasons?.[i])),
    ...Array.from({ length: hasReasonCodes(model.variables ?? []) ? reasons : 0 }, (_, i) =>
      text(`reason_code_${i + 1}`, (scored) => scored.reasonCodes?.[i]),
    ),
    ...(explain ? explanation(model) : []),
  ];
}
