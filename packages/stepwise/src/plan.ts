import { range } from "@scorecard/numerics";
import type { Design } from "@scorecard/ols/parts";
import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { unknownColumn } from "@scorecard/table";
import type { SearchSettings } from "./options";
import type { Rules } from "./rules";

/** A search's settings with names turned into columns. */
export interface Plan extends Omit<Rules, "baseline"> {
  readonly candidates: readonly number[];
  /** Forced variables come first, so that of two that clash it is the other that is set aside. */
  readonly start: readonly number[];
  readonly barred: readonly string[];
}

type NameOption = "force" | "bar" | "start" | "negative" | "anySign";

const OPPOSITES = [
  ["force", "bar"],
  ["negative", "anySign"],
] as const;

/**
 * `variables` starts with the intercept, if there is one. An indicator answers to its own name and to its column's.
 * `unread` are barred columns that are not among the variables. `categories` has the indicators of each text column
 * that is one variable.
 */
export function planSearch(
  { variables, intercept, count: rows }: Pick<Design, "variables" | "intercept" | "count">,
  settings: SearchSettings,
  unread: readonly string[] = [],
  categories: ReadonlyMap<string, readonly number[]> = new Map(),
): Plan {
  const first = Number(intercept);
  const names = variables.map(({ name }) => name);
  const categoryOf = (j: number) => categories.get(variables[j].indicatorOf ?? "");
  const all = range(variables.length - first, first).filter((j) => (categoryOf(j)?.[0] ?? j) === j);
  for (const [name, [firstColumn]] of categories) names[firstColumn] = name;
  const groups = new Map([...categories.values()].filter((own) => own.length > 1).map((own) => [own[0], own]));
  const grouped = `With ${optionName("groupCategories")}, a category is one variable`;
  const find = (option: NameOption): Set<number> =>
    new Set(
      settings[option]?.flatMap((name) => {
        const found = all.filter((j) => names[j] === name || variables[j].indicatorOf === name);
        if (found.length > 0 || unread.includes(name)) return found;
        const whole = variables.find((variable) => variable.name === name)?.indicatorOf;
        if (whole === undefined)
          throw unknownColumn(
            name,
            all.map((j) => names[j]),
            { option },
          );
        throw new OptionError(
          `${grouped}, so ${optionName(option)} takes ${quote(whole)}, not ${quote(name)}.`,
          option,
        );
      }),
    );
  for (const [one, other] of OPPOSITES) {
    const both = settings[one].find((name) => settings[other].includes(name));
    if (both === undefined) continue;
    throw new OptionError(`${quote(both)} cannot be in both ${optionName(one)} and ${optionName(other)}.`, one);
  }
  const barred = find("bar");
  const allowed = (columns: Iterable<number>): number[] => [...columns].filter((column) => !barred.has(column));
  const forced = allowed(find("force"));
  if (forced.length > (settings.maxVariables ?? Infinity)) {
    throw new OptionError(
      `${optionName("force")} names ${forced.length} variables, but ${optionName("maxVariables")} is ${settings.maxVariables}.`,
      "maxVariables",
    );
  }
  const given = settings.start ? find("start") : settings.direction === "backward" ? all : [];
  const start = allowed(new Set([...forced, ...given]));
  const columns = start.flatMap((j) => groups.get(j) ?? j).length;
  if (columns + first >= rows) {
    throw new InputError(
      `There are too few rows (${rows}) to start from ${columns} columns: a model needs more rows than terms. Use ${optionName("direction")} forward, or ${optionName("exclude")}.`,
      "direction",
    );
  }
  const [negative, anySign] = [find("negative"), find("anySign")];
  const signed = [...negative].find((j) => groups.has(j));
  if (signed !== undefined) {
    throw new OptionError(
      `${grouped} with no sign, so ${optionName("negative")} cannot name ${quote(names[signed])}.`,
      "negative",
    );
  }
  // An indicator's sign depends on which category is the reference, so by default none is expected of it.
  const signOf = (j: number): number =>
    negative.has(j) ? -1 : anySign.has(j) || variables[j].indicatorOf !== undefined ? 0 : 1;
  return {
    ...settings,
    names,
    groups,
    signs: Int8Array.from(variables, (_, j) => signOf(j)),
    fixed: new Set([...range(first), ...forced]),
    candidates: allowed(all),
    start,
    barred: [...unread, ...[...barred].map((j) => names[j])],
  };
}
