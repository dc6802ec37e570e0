import { type Card, readOptions } from "@scorecard/runtime";
import { DIALECTS, tableSql } from "@scorecard/sql";
import { cardJavaScript } from "./code/javascript";
import { cardPython } from "./code/python";
import { type ExportOptions, exportFields } from "./options";
import { cardPmml } from "./pmml/document";
import { cardSql } from "./sql";

export async function exportCard(card: Card, options: ExportOptions): Promise<string> {
  const settings = readOptions(exportFields, options);
  if (settings.format === "sql") return cardSql(card, settings, tableSql(DIALECTS[settings.dialect], settings.table));
  return { pmml: cardPmml, js: cardJavaScript, python: cardPython }[settings.format as "js"](card, settings.reasons);
}
