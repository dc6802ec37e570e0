// A choice that cannot be honoured stays in the config, as a fault that is shown beside its control until it is mended.
// Meanwhile the card is built without it, so that no screen is lost.

import { conform, type Fields, InputError, type Mismatch, quote } from "@scorecard/runtime";
import { type Config, configShape, effectiveOptions, isSection, SECTIONS, type Section, same } from "./config";
import { ROLES } from "./files";
import { fieldAt, type Path, startsWith, valueAt, withValue } from "./path";

export interface Fault {
  readonly message: string;
  /** The control that is at fault, or that would mend it. It is empty if there is none. */
  readonly path: Path;
  /** The choice that was set aside. */
  readonly choice?: Path;
}

/** Without one of these, a card would learn another outcome, or learn from rows that are held back. */
const ESSENTIAL = ["target", "bad", "good", "holdout", "outOfTimeFrom", "date", "group", "seed"];

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const stepsOf = (value: unknown): Path =>
  Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];

/** The places of all values, down to `depth`, with the inner ones before those that hold them. */
function placesIn(value: unknown, depth: number, path: Path = []): Path[] {
  return depth === 0
    ? []
    : stepsOf(value).flatMap((step) => [
        ...placesIn(valueAt(value, [step]), depth - 1, [...path, step]),
        [...path, step],
      ]);
}

/** The smallest choices that stand alone: an option, one rule of a list, one formula, or one choice for a column. */
function choicesIn(config: Config): Path[] {
  return Object.entries(config).flatMap(([key, value]): Path[] => {
    if (key === "variables") return placesIn(value, 2, [key]).filter((path) => path.length === 3);
    // One segment cannot be left out, since its rows would go to another.
    if (key === "segments") return [[key]];
    const isRules = Array.isArray(value) && value.some(isObject);
    return isRules || isSection(key) || key === "derive" ? placesIn(value, 1, [key]) : [[key]];
  });
}

/** The config without some choices. The later items of a list go first, so that the others keep their places. */
function without(config: Config, faults: readonly Fault[]): Config {
  const position = (path: Path): number => Number(path.findLast((step) => typeof step === "number") ?? 0);
  const choices = faults.flatMap(({ choice }) => (choice ? [choice] : []));
  return choices
    .sort((a, b) => b.length - a.length || position(b) - position(a))
    .reduce((rest, path) => withValue(rest, path, undefined), config);
}

/** The choices that their declarations refuse. */
export function mismatches(config: Config): Fault[] {
  return choicesIn(config).flatMap((choice) => {
    const [field, value] = [fieldAt(configShape, config, choice), valueAt(config, choice)];
    if (value === undefined) return [];
    try {
      if (!field) return { path: [], choice, message: `${quote(choice.join("."))} is not an option.` };
      conform(field, value, choice);
      return [];
    } catch (error) {
      const { path, problem } = error as Mismatch;
      const isBlank = (valueAt(config, path) ?? null) === null;
      const least = path[0] === "segments" && path[2] === "variables" ? path.slice(0, 5) : choice;
      return { path, choice: least, message: isBlank ? "This is still to be filled in." : `It ${problem}.` };
    }
  });
}

/** The options that take effect, less those that their declarations refuse. */
export const validOptions = (config: Config): Config => effectiveOptions(without(config, mismatches(config)));

/** An error as a fault of the option that it carries, if that has a control. */
export function faultOf(error: unknown, section?: Section): Fault {
  const { message, option = "" } = error as InputError;
  const fields = section ? SECTIONS[section] : (configShape.properties as Fields);
  const namesFile = Object.values(ROLES).some((path) => path?.at(-1) === option);
  const hasControl = Object.hasOwn(fields, option) || namesFile;
  return { message, path: hasControl ? [section ?? [], option].flat() : [] };
}

/** The choices that may have caused an error: those that name what it is about, and then those of its option. */
function suspectsOf(config: Config, { about, option }: InputError): Path[] {
  const isNamed = (name: unknown): boolean => about !== undefined && name === about;
  const names = (path: Path): boolean =>
    path.slice(1).some(isNamed) ||
    [path, ...placesIn(valueAt(config, path), 4, path)].some((inner) => isNamed(valueAt(config, inner)));
  const alone = (path: Path): boolean => {
    if (path[0] === "segments" && path.length > 1)
      return /^(variables|force|exclude|only)$/.test(path[2] as string) && alone(path.slice(2));
    return path[0] === "variables"
      ? path.length === 2 || path.length === 3 || (path.length === 4 && path[2] === "merge")
      : path.length <= 2;
  };
  const places = placesIn(config, 6).filter((path) => alone(path) && !ESSENTIAL.includes(path[0] as string));
  const isOwn = (path: Path): boolean => path.includes(option as string);
  const named = places.filter(names).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return [...named, ...places.filter((path) => isOwn(path) && !same(path, ["variables"]))];
}

/** Each try is a fit, so the search for faults ends after this many. */
const MOST_TRIES = 60;

/**
 * Runs a job without the choices that make it fail. A choice is at fault if the error is another, or none, without it.
 * If the job cannot be made to run, its first error is thrown.
 */
export async function despiteFaults<T>(
  config: Config,
  job: (config: Config) => Promise<T>,
): Promise<{ value: T; config: Config; faults: Fault[] }> {
  let faults = mismatches(config);
  const vital = faults.find(({ path }) => ESSENTIAL.includes(path[0] as string));
  if (vital) throw new InputError(vital.message, vital.path[0] as string);
  let tries = 0;
  const attempt = async (aside: readonly Fault[]) => {
    const rest = effectiveOptions(without(config, aside));
    tries++;
    try {
      return { value: await job(rest), config: rest };
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const first = await attempt(faults);
  let outcome = first;
  while (outcome instanceof InputError) {
    const error: InputError = outcome;
    for (const choice of suspectsOf(config, error)) {
      if (tries > MOST_TRIES || faults.some((fault) => startsWith(choice, fault.choice ?? []))) continue;
      const others = faults.filter((fault) => !startsWith(fault.choice ?? [], choice));
      const tried = [...others, { message: error.message, path: choice, choice }];
      const next = await attempt(tried);
      if (next instanceof InputError && next.message === error.message) continue;
      [outcome, faults] = [next, tried];
      break;
    }
    if (outcome === error) throw first;
  }
  return { ...outcome, faults };
}
