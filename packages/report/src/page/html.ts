/** Markup that is safe to put in a page. Only `html` and `trusted` make it, so plain text can never pass for it. */
export class Html {
  constructor(private readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

/** What a template takes. `false`, `null` and `undefined` give nothing, and a list is joined. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.toString();
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, between tags and in quoted attributes alike. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((markup, part, i) => markup + render(values[i - 1]) + part));
}

/** Marks markup from this package or a serialiser as safe. Never give it a user's text. */
export const trusted = (markup: string): Html => new Html(markup);
