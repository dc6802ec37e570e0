import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { binChart, formatNumber, html, loadDraw, pageHtml, tableHtml } from "../src";

const HOSTILE = '"></title></text></svg><script>1</script> &amp; 名';

test("a user's text stays text in titles, attributes, tables and charts", async () => {
  const series = ["a", HOSTILE].map((name) => ({ name, bins: [{ count: 2, bad: 1, woe: 0 }] }));
  const chart = (await loadDraw())(binChart(HOSTILE, ["</text><script>"], series));
  const table = tableHtml({ title: HOSTILE, columns: [{ header: HOSTILE, group: HOSTILE }], rows: [[HOSTILE]] });
  const { document } = parseHTML(
    pageHtml({ title: HOSTILE, sections: [{ title: HOSTILE, body: html`${chart}${table}` }] }),
  );
  expect(document.querySelectorAll("script")).toHaveLength(0);
  expect(["h1", "figcaption", "td"].map((tag) => document.querySelector(tag).textContent)).toEqual(
    Array(3).fill(HOSTILE),
  );
  expect([...document.querySelectorAll("svg text")].map((node) => node.textContent)).toContain("</text><script>");
});

test.each([
  [[1234567.26, "count", 1], "1,234,567.3"],
  [[-0.0001, "number"], "0.000"],
  [[-0.1234, "percent"], "−12.3%"],
  [[1.26, "signed", 1], "+1.3"],
  [[-1.26, "signed", 1], "−1.3"],
  [[0.0004, "p"], "<0.001"],
  [[-12.125, "exact"], "−12.125"],
  [[Number.NaN], "–"],
])("%j is shown as %s", (args, text) => {
  expect(formatNumber(...args)).toBe(text);
});
