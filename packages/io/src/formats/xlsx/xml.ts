/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Handlers {
  /** Tags come without their namespace prefix. */
  open(tag: string, attributes: () => Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** saxen's own decoder cuts a character beyond 16 bits short. */
const decodeEntities = (text: string): string =>
  text.includes("&")
    ? text.replace(/&(?:#(x?[\da-f]+)|(amp|lt|gt|quot|apos));/gi, (whole, code, name) =>
        code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
      )
    : text;

const localName = (tag: string): string => (tag.includes(":") ? tag.slice(tag.indexOf(":") + 1) : tag);

/** A parser to `write` a document to, in pieces that are cut between tags, and then `end`. */
export function xmlParser({ open, close, text }: Handlers): Parser {
  const parser = new Parser();
  parser.on("openTag", (tag: string, attributes: () => Attributes) => open(localName(tag), attributes));
  if (close) parser.on("closeTag", (tag: string) => close(localName(tag)));
  if (text) parser.on("text", (value: string) => text(decodeEntities(value))).on("cdata", text);
  parser.on("error", (error: Error) => {
    throw error;
  });
  return parser;
}

export const parseXml = (xml: string, handlers: Handlers): void => xmlParser(handlers).write(xml).end();

/** Every element with its attributes, decoded, and the tag of its parent. */
export function elementsOf(xml: string): { tag: string; parent?: string; attributes: Attributes }[] {
  const elements: ReturnType<typeof elementsOf> = [];
  const path: string[] = [];
  parseXml(xml, {
    open(tag, attributes) {
      const decoded = Object.entries(attributes()).map(([key, value = ""]) => [localName(key), decodeEntities(value)]);
      elements.push({ tag, parent: path.at(-1), attributes: Object.fromEntries(decoded) });
      path.push(tag);
    },
    close: () => path.pop(),
  });
  return elements;
}

/** XML Schema spells true in two ways. */
export const isTrue = (value?: string): boolean => value === "1" || value === "true";

/** A workbook writes a character that XML cannot hold as _x000D_. */
export const unescapeText = (text: string): string =>
  text.includes("_x")
    ? text.replace(/_x([\da-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;
