// What the printers of JavaScript and Python share.
import type { Card } from "@scorecard/runtime";
import { fieldList, type Language } from "@scorecard/sql/parts";
import { cardLogic } from "../logic/card";
import { double, literal } from "./literals";

/** A longer list of constants gets a name, and is built once. */
const LONGEST_INLINE = 100;

/** The parts of a language that the two have in common, with the constants and the local variables that it made. */
export function codeParts(missing: string) {
  const [constants, locals] = [fieldList(""), fieldList("")];
  const constant = (code: string): string => constants.define("TABLE_", "string", code);
  const list = (code: string): string => (code.length > LONGEST_INLINE ? constant(code) : code);
  const shared = {
    text: literal,
    integer: String,
    double,
    define: locals.define,
    pick: (position, items, otherwise = missing) =>
      `${list(`[${items.map((item) => item ?? otherwise).join(", ")}]`)}[${position}]`,
  } satisfies Partial<Language>;
  return { shared, constant, list, constants: constants.fields, locals: locals.fields };
}

/** A card's logic, as the arguments of the function that builds a result. `indent` is one level, and `key` prints a name. */
export function resultArguments(language: Language, card: Card, indent: string, key: (name: string) => string): string {
  const { values, flags, reasons, reasonCodes } = cardLogic(language, card, { reasons: Infinity });
  const lines = (items: readonly string[], [open, close] = "[]" as string): string =>
    `${open}\n${items.map((item) => `${indent}${indent}${item},\n`).join("")}${indent}${close}`;
  const named = values.map(({ name, expression }) => `${key(name)}: ${expression}`);
  return [
    lines(named, "{}"),
    lines(flags),
    "reasons",
    lines(reasons),
    ...(reasonCodes ? [lines(reasonCodes)] : []),
  ].join(", ");
}
