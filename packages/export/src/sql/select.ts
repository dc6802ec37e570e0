import { type Card, cardInputs } from "@scorecard/runtime";
import type { Dialect } from "@scorecard/sql";
import {
  asText,
  caseSql,
  checkDistinct,
  columnSql,
  fieldLayers,
  fieldList,
  freePrefix,
  type Language,
  layeredSelect,
  sqlLanguage,
} from "@scorecard/sql/parts";
import { expectedCases } from "../cases/cases";
import { checkKept, outputColumns } from "../logic/columns";
import { agreesWith, SELF_TEST_FAILURE } from "../logic/self-test";
import { rowsSql } from "./rows";

export interface SqlSettings {
  readonly keep: readonly string[];
  readonly reasons: number;
  readonly selfTest?: boolean;
}

/** One SELECT over `from`, which is SQL. Its layers read cells, compute formulas, find bins, add points and rank. */
export function cardSql(card: Card, dialect: Dialect, from: string, settings: SqlSettings): string {
  const inputs = cardInputs(card).map((input) => input.name);
  const keep = [...new Set(settings.keep)];
  const names = [...new Set([...keep, ...inputs])];
  checkDistinct(dialect, names);
  const prefix = freePrefix(
    "c_",
    names.flatMap((name) => name.split(/\W/)),
  );
  const { fields, define } = fieldList(prefix);
  const plain = sqlLanguage(dialect, define);
  const language: Language = {
    ...plain,
    cell(input) {
      const { stored, text } = plain.cell(input);
      return { stored: stored && define("stored", "double", stored), text: text && define("cell", "string", text) };
    },
  };
  const outputs = outputColumns(language, card, settings);
  checkKept(keep, outputs);

  const kept = keep.map((name) => columnSql(dialect, name));
  const [cells, ...rest] = fieldLayers(fields);
  // Without the first layer PostgreSQL, given a constant for a column, would run casts that no row reaches.
  const reading = (more: string[]): string[][] => [
    names.map((name) => columnSql(dialect, name)),
    [...kept, ...cells, ...more],
  ];
  const scoring = rest.map((layer) => ["t.*", ...layer]);
  const titled = (select: string): string =>
    `${select.replace("SELECT", `SELECT /* Scorecard model ${card.id}, for ${dialect.title} */`)}\n`;
  // A filter that is pushed down through many layers grows exponentially, as each name is replaced by its definition.
  const opaque = ((settings.selfTest || card.derived) && dialect.opaque) || String;
  const results = (stem = ""): string[] =>
    outputs.map(({ name, type, expression }) => {
      // Without the cast, MySQL cannot compare a result with text in another collation.
      return `${opaque(type === "string" ? asText(dialect, expression) : expression)} AS ${stem}${name}`;
    });
  if (!settings.selfTest)
    return titled(layeredSelect(dialect, from, [...reading([]), ...scoring, [...kept, ...results()]]));

  // The cases join the table's rows once cells are read. The last WHERE drops each, or stops if its result is wrong.
  const [number, ...expected] = ["case", ...outputs.map(({ name }) => `expected_${name}`)].map((name) => prefix + name);
  const carried = [number, ...expected];
  const rows = expectedCases(card, settings.reasons).map(({ cells, results }, i) => [...cells, i + 1, ...results]);
  const unkept = keep.map((name) => `NULL AS ${dialect.identifier(name)}`);
  const tested = layeredSelect(dialect, rowsSql(dialect, [...inputs, ...carried], rows), [
    [...unkept, ...cells, ...carried],
  ]);
  const real = layeredSelect(dialect, from, reading(carried.map((name) => `NULL AS ${name}`)));
  const found = outputs.map((output) => ({ ...output, expression: `${prefix}found_${output.name}` }));
  const select = layeredSelect(dialect, `(\n${tested}\nUNION ALL\n${real}\n)`, [
    ...scoring,
    ["t.*", ...results(`${prefix}found_`)],
    [...kept, ...found.map(({ name, expression }) => `${expression} AS ${name}`)],
  ]);
  const failure = language.refuse(SELF_TEST_FAILURE, asText(dialect, number));
  const verdict = caseSql(
    [
      [`${number} IS NULL`, "1"],
      [agreesWith(language, found, expected), "0"],
    ],
    failure,
  );
  return titled(`${select}\nWHERE ${verdict} = 1`);
}
