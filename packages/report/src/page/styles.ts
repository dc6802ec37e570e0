/**
 * The rules of drawn charts, for any page that shows them. Text takes the colour around it, and the series follow the
 * page's `color-scheme`. The three first colours are Okabe and Ito's, which colour-blind readers can tell apart.
 */
export const CHART_STYLES = `
.chart {
  --series-0: light-dark(#0072b2, #62b5ee); --series-1: light-dark(#d55e00, #f5a15c);
  --series-2: light-dark(#009e73, #4fd1a9); --series-3: light-dark(#a8508a, #e39ac6);
  --series-4: light-dark(#8a6d00, #e0cd52); --series-5: light-dark(#5d6b7a, #a3b0bf);
  margin: 0.9em 0; min-width: 0; break-inside: avoid;
}
.chart figcaption { font-weight: 600; overflow-wrap: anywhere; }
.chart .panels { display: flex; align-items: flex-start; }
.chart svg { display: block; min-width: 0; height: auto; font-family: inherit; font-size: 12px; }
.chart svg text { white-space: pre; }
.chart .legend { display: flex; flex-wrap: wrap; gap: 0 1.2em; font-size: 0.85em; margin: 0.2em 0; overflow-wrap: anywhere; }
.chart .legend i { display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.4em; border-radius: 2px; print-color-adjust: exact; }
`;

export const PAGE_STYLES = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#fff, #14181d); --ink: light-dark(#1b2430, #e3e8ee); --soft: light-dark(#56626f, #9faab7);
  --rule: light-dark(#d9dee4, #343d48); --wash: light-dark(#f4f6f9, #1c222a); --accent: light-dark(#0b4f82, #7fc0ee);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
}
* { box-sizing: border-box; }
body { max-width: 68rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--paper); color: var(--ink); }
h1, h2, h3, p, li, dd { overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.25; break-after: avoid; }
h1 { font-size: 1.9rem; margin: 0; }
h2 { font-size: 1.3rem; margin: 2.4rem 0 0.8rem; padding-bottom: 0.35rem; border-bottom: 2px solid var(--accent); }
h2 span { color: var(--accent); margin-right: 0.6rem; }
h3 { font-size: 1rem; margin: 1.5rem 0 0.3rem; }
p, ul { margin: 0.5rem 0; }
header p, .note, small { color: var(--soft); }
.note { font-size: 0.87rem; margin: 0.2rem 0 0.5rem; break-after: avoid; break-inside: avoid; }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.2rem; margin-top: 1rem; font-size: 0.87rem; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
.green { --tone: light-dark(#17663a, #74d69b); --tint: light-dark(#e2f4e8, #173324); --sign: "●"; }
.amber { --tone: light-dark(#805200, #f3c363); --tint: light-dark(#fdf0d2, #3a2e12); --sign: "▲"; }
.red { --tone: light-dark(#a81f1f, #ff9b93); --tint: light-dark(#fce4e2, #421d1c); --sign: "■"; }
.muted { --tone: var(--soft); --tint: transparent; --sign: "○"; }
.badge { padding: 0.05em 0.55em; border-radius: 1em; white-space: nowrap; font-weight: 600; color: var(--tone); background: var(--tint); }
.badge::before { content: var(--sign) " "; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); gap: 0.7rem; margin: 1rem 0; break-inside: avoid; }
.figures div { padding: 0.7rem 0.9rem; background: var(--tint, var(--wash)); border-radius: 6px; }
.figures dt, .figures .detail { font-size: 0.82rem; font-weight: 400; line-height: 1.35; color: var(--soft); }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 650; color: var(--tone, inherit); }
.pairs { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1.8rem; }
.pairs > * { min-width: 0; }
.columns { columns: 2 20rem; column-gap: 1.8rem; }
.columns th.number { width: 1%; }
.scroll { overflow-x: auto; }
.table { margin-bottom: 0.8rem; }
summary { cursor: pointer; color: var(--accent); margin: 0.6rem 0; }
table { width: 100%; border-collapse: collapse; font-size: 0.85rem; line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { padding: 0.28rem 0.45rem; border-bottom: 1px solid var(--rule); vertical-align: top; }
th { background: var(--wash); font-weight: 600; vertical-align: bottom; }
th.group { overflow-wrap: anywhere; border-bottom: 0; padding-bottom: 0; }
td { color: var(--tone, inherit); background: var(--tint, none); }
.text { text-align: left; }
td.text { white-space: pre-wrap; }
.long { overflow-wrap: anywhere; min-width: 9rem; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.edge { border-left: 1px solid var(--rule); }
tr, .keep { break-inside: avoid; }
.statements thead { display: none; }
.statements td:first-child { width: 22%; color: var(--soft); }
.signatures td.text { min-width: 0; height: 2.8rem; vertical-align: bottom; }
.signatures th:nth-child(even) { width: 32%; }
.narrow { display: none; }
@keyframes overflowing { from, to { --cue: 2em; } }
@media screen {
  /* Shadows mark the sides that hide more. The words show only where a scroll timeline is active, which needs overflow. */
  .scroll, .chart .panels {
    --cue: 0; animation: overflowing linear; animation-timeline: scroll(self inline);
    background: linear-gradient(90deg, var(--paper) 50%, transparent) left / 2rem 100% no-repeat local,
      linear-gradient(270deg, var(--paper) 50%, transparent) right / 2rem 100% no-repeat local,
      linear-gradient(90deg, #8888, transparent) left / 0.7rem 100% no-repeat,
      linear-gradient(270deg, #8888, transparent) right / 0.7rem 100% no-repeat;
  }
  .scroll::before {
    content: "Scroll sideways for more →"; display: block; position: sticky; left: 0; max-height: var(--cue); overflow: hidden;
    font-size: 0.8rem; color: var(--accent); background: var(--paper);
  }
}
@media screen and (max-width: 44rem) {
  body { padding: 1.25rem 1rem 3rem; }
  .figures { grid-template-columns: 1fr 1fr; }
  .pairs { grid-template-columns: 1fr; }
  .pairs .chart svg { font-size: 14px; }
  td.text { min-width: 6.5rem; }
  ul { padding-left: 1.2rem; }
  .chart .panels { overflow-x: auto; }
  .chart svg { min-width: calc(0.72 * var(--width)); }
  .chart svg + svg, .wide { display: none; }
  .narrow { display: block; }
}
@page { size: A4; margin: 15mm 13mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #56626f; } }
@media print {
  :root { color-scheme: light; font-size: 11px; print-color-adjust: exact; }
  body { max-width: none; padding: 0; }
  nav, details:not([open]) { display: none; }
  .scroll { overflow: visible; }
  th, td { padding-inline: 0.3rem; }
}
`;
