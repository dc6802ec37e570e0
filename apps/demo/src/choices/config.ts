// Every choice is a key of a config file of the command line: those of `fit`, and a section for each other command.

import { fitFields, monitorFields } from "@scorecard/card";
import { historyFields } from "@scorecard/card/history";
import { importFields } from "@scorecard/card/validation";
import { searchFields } from "@scorecard/ensemble/parts";
import { exportFields } from "@scorecard/export";
import { type CardOptions, cardFields } from "@scorecard/fit";
import { type Fields, type Given, pickOptions, type Shape, shape } from "@scorecard/runtime";

const { format: _, ...exportChoices } = exportFields;

export const SECTIONS = {
  export: exportChoices,
  monitor: monitorFields,
  history: historyFields,
  import: importFields,
  tune: {
    grid: shape.list("A range, as in trees=770..860:10, or a list, as in max-depth=4,8.", shape.text("An option.")),
    metric: searchFields.metric,
    folds: searchFields.folds,
  },
};

export type Section = keyof typeof SECTIONS;
export type FitConfig = Given<typeof fitFields>;
export type Config = FitConfig & { readonly [S in Section]?: Given<(typeof SECTIONS)[S]> };

export const configShape: Shape = shape.object("A config.", {
  ...fitFields,
  ...Object.fromEntries(Object.entries(SECTIONS).map(([name, fields]) => [name, shape.object(name, fields)])),
});

export const FIRST_CONFIG: Config = { holdout: 0.2 };

export const isSection = (key: unknown): key is Section => Object.hasOwn(SECTIONS, key as string);
export const fitOptions = (config: Config): FitConfig => pickOptions(fitFields, config);
export const cardOptions = (config: Config): CardOptions => pickOptions(cardFields, config);
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const isSet = (value: unknown): boolean => value !== undefined && !same(value, {});

/**
 * The options that take effect, in the order of their declaration. Defaults are left out, and so are the choices for
 * a column that is not a predictor, which are kept in case it becomes one again.
 */
export function effectiveOptions(config: Config): Config {
  const { target, weight, frequency, group, against, date, exclude, force, allow, variables } = config;
  const barred = [target, weight, frequency, group, against, date, exclude].flat();
  const isFree = (name: string): boolean => !barred.includes(name);
  const all: Record<string, unknown> = {
    ...config,
    force: force?.filter(isFree),
    allow: allow?.filter(isFree),
    variables: Object.fromEntries(Object.entries(variables ?? {}).filter(([name, own]) => isSet(own) && isFree(name))),
  };
  const set = Object.entries(configShape.properties as Fields).filter(
    ([key, field]) => isSet(all[key]) && !same(all[key], field.default ?? []),
  );
  return Object.fromEntries(set.map(([key]) => [key, all[key]]));
}
