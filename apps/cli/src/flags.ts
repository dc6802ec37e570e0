import { type Shape, spellOptions } from "@scorecard/runtime";
import { Option } from "commander";

export const flagName = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** A message of a package, with its options as flags. */
export const withFlags = (message: string): string =>
  spellOptions(message, (key, on) => flagName(on ? key : `no-${key}`));

const isSimple = (field: Shape): boolean =>
  field.anyOf ? field.anyOf.every(isSimple) : field.type !== "object" && field.type !== "array";

const isNumeric = (field: Shape): boolean =>
  field.type === "number" ||
  field.type === "integer" ||
  typeof field.enum?.[0] === "number" ||
  (field.anyOf?.some(isNumeric) ?? false);

/** Text that is no number stays text, for the option's check to refuse. */
const typed = (field: Shape, text: string): unknown =>
  isNumeric(field) && text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;

/** The flags of an option. One that holds objects has none, and is set in the config file. */
export function flagsOf(key: string, field: Shape): Option[] {
  const name = flagName(key);
  const { items } = field;
  const description = withFlags(field.description ?? "");
  if (field.type === "boolean") {
    const opposite = `Do not ${description.charAt(0).toLowerCase()}${description.slice(1)}`;
    const [on, off] = [new Option(name, description), new Option(`--no-${name.slice(2)}`, opposite)];
    return field.default ? [on.hideHelp(), off] : [on, off.hideHelp()];
  }
  // Only the data can tell whether a comma separates two values or belongs to one, so such a list is passed on as text.
  if (field.anyOf?.some((each) => each.items) && field.anyOf.some((each) => each.type === "string"))
    return [
      new Option(`${name} <a,b>`, description).argParser((text, earlier?: string) =>
        earlier ? `${earlier},${text}` : text,
      ),
    ];
  if (!isSimple(items ?? field)) return [];
  const choices = (items ?? field).enum;
  const shownDefault = String(field.default ?? "");
  const help = [description, choices && `Choices: ${choices.join(", ")}.`, shownDefault && `Default: ${shownDefault}.`];
  const option = new Option(
    `${name} <${items ? "a,b" : isNumeric(field) ? "n" : "value"}>`,
    help.filter(Boolean).join(" "),
  );
  if (!items) return [option.argParser((text) => typed(field, text))];
  return [
    option.argParser((text, earlier: unknown[] = []) => [
      ...earlier,
      ...text.split(",").flatMap((item) => (item.trim() === "" ? [] : [typed(items, item.trim())])),
    ]),
  ];
}
