import { type Baseline, range } from "@scorecard/ols/parts";
import { OptionError, quote } from "@scorecard/runtime";
import { unknownColumn } from "@scorecard/table";
import type { SearchSettings } from "./options";
import type { Rules } from "./rules";
import type { Field } from "./search";

/** A column of a surface. One that stands for a category or a special code answers to its `source` as well. */
export interface Variable {
  readonly name: string;
  readonly source?: string;
}

/** Turns the names in the settings into columns. `variables` starts with the intercept, if there is one. */
export function planSearch(
  variables: readonly Variable[],
  baseline: Baseline,
  settings: SearchSettings,
): { rules: Rules; field: Field } {
  const first = Number(baseline.intercept);
  const all = range(variables.length - first, first);
  const names = variables.map(({ name }) => name);
  const find = (wanted: readonly string[], flag: string): Set<number> =>
    new Set(
      wanted.flatMap((name) => {
        const found = all.filter((j) => names[j] === name || variables[j].source === name);
        if (found.length === 0) throw unknownColumn(name, names.slice(first), flag);
        return found;
      }),
    );
  const apart = (one: Set<number>, other: Set<number>, flags: string): void => {
    const both = [...one].find((column) => other.has(column));
    if (both !== undefined) throw new OptionError(`${quote(names[both])} cannot be in both ${flags}.`);
  };
  const [forced, barred] = [find(settings.force, "--force"), find(settings.bar, "--bar")];
  const [negative, anySign] = [find(settings.negative, "--negative"), find(settings.anySign, "--any-sign")];
  apart(forced, barred, "--force and --bar");
  apart(negative, anySign, "--negative and --any-sign");
  if (forced.size > (settings.maxVariables ?? Infinity)) {
    throw new OptionError(`--force names ${forced.size} variables, but --max-variables is ${settings.maxVariables}.`);
  }
  const start = settings.start ? find(settings.start, "--start") : settings.direction === "backward" ? all : [];
  const allowed = (columns: Iterable<number>): number[] => [...columns].filter((column) => !barred.has(column));
  // An indicator's sign depends on which category is the reference, so none is expected of it.
  const signs = Int8Array.from(variables, ({ source }, j) =>
    anySign.has(j) || source !== undefined ? 0 : negative.has(j) ? -1 : 1,
  );
  return {
    rules: { ...settings, baseline, names, signs, fixed: new Set([...range(first), ...forced]) },
    field: { candidates: allowed(all), start: allowed(new Set([...forced, ...start])) },
  };
}
