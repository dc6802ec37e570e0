import { fitFields, optionsOf } from "@scorecard/card";
import { type Card, pickOptions, readOptions, shape } from "@scorecard/runtime";
import { type Config, effectiveOptions, isSection, SECTIONS } from "./config";
import { type Files, uploadOf } from "./files";

const tables = { test: shape.text("A table."), rejects: shape.text("A table.") };

/** The options that built a saved card. */
export const configOfCard = (card: Card): Config =>
  effectiveOptions(readOptions(fitFields, pickOptions(fitFields, optionsOf(card))));

/** What a config file gives: options, the tables that it names, and the keys that the Studio has no use for. */
export async function readConfig(
  text: string,
  name: string,
): Promise<{ config: Config; files: Files; unused: string[] }> {
  const { parseConfig } = await import("@scorecard/io/config");
  const { options, others } = parseConfig(text, name, "fit", { ...fitFields, ...tables });
  const { test, rejects, ...config } = options;
  const unused = others.flatMap(({ key, isSection: isGroup }) => {
    if (!(isGroup && isSection(key))) return key === "out" ? [] : key;
    const own = parseConfig(text, name, key, SECTIONS[key]);
    config[key] = Object.fromEntries(Object.entries(own.options).filter(([each]) => !own.shared.includes(each)));
    return own.others.flatMap((other) => (other.own ? `${key}.${other.key}` : []));
  });
  const named = (path: unknown) =>
    path === undefined ? undefined : uploadOf(String(path).split(/[\\/]/).at(-1) as string);
  return { config, files: { test: named(test), rejects: named(rejects) }, unused };
}

export async function configFile(config: Config, { loans, test, rejects }: Files): Promise<string> {
  const { configComment, configText } = await import("@scorecard/io/config");
  const usage = configComment(`Rebuild the card from ${loans?.name} with:`);
  const options = { test: test?.name, rejects: rejects?.name, ...effectiveOptions(config) };
  return `${usage}\n#   scorecard fit DATA --config scorecard.yaml --out model\n${configText(options)}`;
}
