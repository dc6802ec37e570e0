import { splitFields } from "@scorecard/ensemble/parts";
import { cardFields } from "@scorecard/fit";
import { pickOptions, shape, type Values } from "@scorecard/runtime";
import { dataFields } from "../data/options";
import { CHALLENGERS } from "./challengers";

const MODELS = ["card", ...CHALLENGERS] as const;

/** The options of the comparison, and those of the card that it builds in each fold. */
export const compareFields = {
  ...dataFields,
  models: shape.list("The models to compare.", shape.choice("A model.", MODELS), { default: MODELS, minItems: 1 }),
  badAbove: shape.number("A row is called bad above this probability.", {
    default: 0.5,
    exclusiveMinimum: 0,
    exclusiveMaximum: 1,
  }),
  ...splitFields,
  shuffle: { ...splitFields.shuffle, default: true } as typeof splitFields.shuffle,
  ...cardFields,
};

export type Settings = Values<typeof compareFields>;

export const cardSettings = (settings: Settings): Values<typeof cardFields> => pickOptions(cardFields, settings);
