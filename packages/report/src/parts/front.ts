// What a validator looks for first, in the report of a fit and in that of a validation.

import { type Card, conditionsText, quote, type Rule } from "@scorecard/runtime";
import type { Definition } from "@scorecard/sample";
import type { About, Check, Fairness } from "@scorecard/validation";
import { type Content, html } from "../page/html";
import { type DataTable, tableHtml, tabulate } from "../page/table";
import { pointSpread } from "./card";
import { type Chapter, tablesHtml } from "./document";
import { optionsInWords } from "./words";

export type Line = readonly [item: string, value: string | undefined];

const linesTable = (title: string, lines: readonly Line[]): DataTable => ({
  title,
  columns: [{ header: "Item" }, { header: "Statement" }],
  rows: lines.filter(([, value]) => value),
});

/** The definition of the data that a card records, in words. */
export function definitionLines(card: Card): Line[] {
  const { exclusions = [], indeterminate = [], weight, frequency, group, date } = (card.definition ?? {}) as Definition;
  const rules = (list: typeof exclusions): string =>
    list.map(({ reason, when }) => `${reason}: ${conditionsText(when)}`).join("\n");
  return [
    ["Excluded", rules(exclusions) || "No rule excludes a row."],
    ["Indeterminate", rules(indeterminate)],
    [
      "Weights",
      weight && `The column ${weight}. Counts of rows are raw, while rates, shares, WOE and money are weighted.`,
    ],
    ["Weights", frequency && `Each row stands for as many as the column ${frequency} says, in every count and rate.`],
    ["Date of the loan", date],
    ["Rows kept together by", group],
  ];
}

function dictionaryTable(card: Card, { descriptions = {} }: About): DataTable {
  const rules = new Map(
    [...(card.segmentColumns ?? []), ...card.variables].flatMap((variable) =>
      variable.rules.map((rule): [string, Rule] => [rule.column, rule]),
    ),
  );
  const meaning = ({ column }: Rule): string => {
    const stated = Object.hasOwn(descriptions, column) ? descriptions[column] : undefined;
    const own = [...card.variables, ...(card.segmentColumns ?? [])].find(({ name }) => name === column);
    const formula = card.derived?.find(({ name }) => name === column)?.formula;
    return [stated ?? own?.description, formula && `= ${formula}`].filter(Boolean).join("\n") || "Not described";
  };
  const values = (rule: Rule): string => {
    if (rule.type === "category") return `Text, ${rule.groups.flat().length} listed categories`;
    return `Number${rule.special.length > 0 ? `, with the codes ${rule.special.map(({ value }) => value).join(", ")}` : ""}`;
  };
  const spread = ({ column }: Rule): number => {
    const own = card.variables.filter((variable) => variable.rules.some((rule) => rule.column === column));
    return Math.max(0, ...own.map(pointSpread));
  };
  const lacksDescription = [...rules.values()].some((rule) => meaning(rule) === "Not described");
  return {
    title: "Dictionary of variables",
    note: lacksDescription ? "The option “descriptions” says what each column holds." : undefined,
    ...tabulate(
      [...rules.values()],
      [
        { header: "Column", cell: ({ column }) => column },
        { header: "Meaning", cell: meaning },
        { header: "Values", cell: values },
        { header: "Spread of points", format: "number", digits: card.scale.decimals, cell: spread },
      ],
    ),
  };
}

/** Each check that did not pass, as a limitation. */
export const failedChecks = (checks: readonly Check[], sample = ""): string[] =>
  checks.flatMap(({ title, verdict, finding }) =>
    verdict === "green" ? [] : `${title} is ${verdict}${sample}: ${finding}.`,
  );

/** For each column whose groups were compared, the variables that are proxies for it. */
export const proxiesInWords = (fairness: readonly Fairness[]): string[] =>
  fairness.flatMap(({ by, proxies }) => {
    const names = new Set(proxies.flatMap(({ name }) => (name === by ? [] : quote(name))));
    return names.size > 0 ? `The card has proxies for ${quote(by)}: ${[...names].join(", ")}.` : [];
  });

interface Front {
  readonly about: About;
  readonly data: readonly Line[];
  readonly limitations: readonly string[];
  /** What stands above it all on the page. */
  readonly lead: Content;
}

export function frontChapter(card: Card, { about, data, limitations, lead }: Front): Chapter {
  const tables = [
    linesTable("Purpose and scope", [
      ["Purpose", about.purpose ?? "Not stated. The option “purpose” gives it."],
      ["Scope", about.scope ?? "Not stated. The option “scope” gives it."],
    ]),
    linesTable("Definition of the data", data),
  ];
  const lines = (limitations.length > 0 ? limitations : ["The checks found none."]).map(optionsInWords);
  const limits: DataTable = {
    title: "Limitations",
    columns: [{ header: "Limitation" }],
    rows: lines.map((line) => [line]),
  };
  const dictionary = dictionaryTable(card, about);
  const signatures: DataTable = {
    title: "Sign-off",
    note: `For model ${card.id}. Any change to the card gives it another ID.`,
    columns: ["Role", "Name", "Date", "Signature"].map((header) => ({ header })),
    rows: ["Developer", "Validator", "Approver"].map((role) => [role, "", "", ""]),
  };
  return {
    title: "Purpose, data and limitations",
    tables: [...tables, limits, signatures, dictionary],
    body: () => [
      lead,
      html`<div class="statements">${tablesHtml(tables)}</div>
<h3>${limits.title}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
<div class="signatures">${tableHtml(signatures)}</div>${tableHtml(dictionary)}`,
    ],
  };
}
