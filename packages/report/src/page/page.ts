import { type Content, type Html, html, trusted } from "./html";
import { CHART_STYLES, PAGE_STYLES } from "./styles";
import type { Tone } from "./table";

export interface Section {
  readonly title: string;
  readonly body: Content;
}

export interface Page {
  readonly title: string;
  readonly subtitle?: Content;
  readonly sections: readonly Section[];
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
  readonly tone?: Tone;
}

/** A row of headline figures. */
export function figuresHtml(figures: readonly Figure[]): Html {
  const items = figures.map(
    ({ label, value, detail, tone }) =>
      html`<div class="${tone}"><dt>${label}</dt><dd>${value}</dd>${detail && html`<dd class="detail">${detail}</dd>`}</div>`,
  );
  return html`<dl class="figures">${items}</dl>\n`;
}

/** Charts or tables two to a row. */
export const pairsHtml = (items: readonly Content[]): Html => html`<div class="pairs">${items}</div>\n`;

/** A whole offline page. It has no script, and its policy forbids any script or request. */
export function pageHtml({ title, subtitle, sections }: Page): string {
  const links = sections.map((section, i) => html`<a href="#section-${i + 1}">${section.title}</a>`);
  const parts = sections.map(
    (section, i) =>
      html`<section id="section-${i + 1}"><h2><span>${i + 1}</span>${section.title}</h2>\n${section.body}</section>\n`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${trusted(PAGE_STYLES + CHART_STYLES)}</style>
</head>
<body>
<header><h1>${title}</h1>${subtitle && html`<p>${subtitle}</p>`}</header>
${sections.length > 2 && html`<nav aria-label="Contents">${links}</nav>`}
<main>
${parts}</main>
</body>
</html>
`.toString();
}
