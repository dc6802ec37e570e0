import { InputError, quote } from "@scorecard/runtime";

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

/** Line breaks and tabs are written as references too, since a parser would turn them into spaces. */
export function escapeXml(text: string): string {
  if (NOT_XML.test(text)) throw new InputError(`PMML cannot hold ${quote(text)}: XML forbids one of its characters.`);
  return text.replace(/[&<>"\t\n\r\u0085\u2028]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element on one line. `children` are XML already. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeXml(String(value))}"`,
  );
  const open = name + pairs.join("");
  return children.length === 0 ? `<${open}/>` : `<${open}>${children.join("")}</${name}>`;
}

/** An element with each child on its own line. */
export function block(name: string, attributes: Attributes, children: readonly string[]): string {
  return element(name, attributes, ...children.map((child) => `\n${child}`.replaceAll("\n", "\n  ")), "\n");
}
