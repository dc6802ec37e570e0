import type { ReadOptions } from "@scorecard/io";
import { readTableFile } from "@scorecard/io/node";
import { type Card, cardInputs, type Input, PLAIN_CELL, type Value } from "@scorecard/runtime";
import { spelledMark } from "@scorecard/sql/parts";
import { columnOf, type Table, valueAt } from "@scorecard/table";
import type { RawCell, Rows } from "../cases/cases";
import { storedValue } from "../cases/spellings";

const PLAIN_NUMBER = new RegExp(PLAIN_CELL.number, "i");
const PLAIN_DATE = new RegExp(PLAIN_CELL.date);

const isMarker = (text: string): boolean => (PLAIN_CELL.missing as readonly string[]).includes(text.toLowerCase());

/** Whether a cell is written as the file's locale has it, as 0,5 and 31.07.2024 are. */
function isLocal(input: Input, text: string | null, card: Card): boolean {
  if (text === null || isMarker(text)) return false;
  if (input.type === "date") return !PLAIN_DATE.test(text);
  return input.type === "number" && !spelledMark(input, card.definition) && /^-?\d+,\d+$/.test(text);
}

/**
 * The first rows of a file, typed as a loader types them: a column is numbers or booleans if all its cells are, and
 * its decimal commas and its dates are read by the file's locale.
 */
export async function fileRows(card: Card, path: string, most: number): Promise<Rows> {
  const inputs = cardInputs(card);
  const { encoding, delimiter, dateOrder, missingValues } = (card.definition ?? {}) as ReadOptions;
  const layout = { encoding, delimiter, columns: [], lenient: true } as const;
  const asText = inputs.map(({ name }) => ({ name, type: "category" as const }));
  const table = await readTableFile(path, { ...layout, inputs: asText, firstLines: most });
  const positions = Array.from({ length: Math.min(most, table.rows) }, (_, row) => row);
  const cellsOf = (from: Table, { name }: Input): Value[] => {
    const column = columnOf(from, name, "the model");
    return positions.map((row) => valueAt(column, row));
  };
  const written = inputs.map((input) => cellsOf(table, input) as (string | null)[]);
  const local = inputs.filter((input, i) => written[i].some((text) => isLocal(input, text, card)));
  const loaded =
    local.length > 0 && (await readTableFile(path, { ...layout, dateOrder, missingValues, inputs: local }));
  const columns = inputs.map((input, i): RawCell[] => {
    if (loaded && local.includes(input))
      return cellsOf(loaded, input).map((cell) =>
        input.type === "date" && cell !== null ? new Date(cell).toJSON().slice(0, 10) : cell,
      );
    const texts = written[i];
    const isNumber = input.type === "number" && spelledMark(input, card.definition) !== ",";
    const typed = texts.map((text) => text && (isNumber && PLAIN_NUMBER.test(text) ? Number(text) : storedValue(text)));
    const types = new Set(typed.filter((cell) => cell !== null).map((cell) => typeof cell));
    return types.size === 1 && input.type !== "date" && !typed.includes(Number.NaN) ? typed : texts;
  });
  return positions.map((row) => columns.map((cells) => cells[row]));
}
