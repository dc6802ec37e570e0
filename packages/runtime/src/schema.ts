import { cardShape } from "./card";

/** The JSON Schema of a saved card, as model.schema.json holds it. */
export function cardSchema(): object {
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "Scorecard model", ...cardShape };
}
