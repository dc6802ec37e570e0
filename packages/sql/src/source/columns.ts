import { type Input, InputError, optionName, PLAIN_CELL, quote, type ValueType } from "@scorecard/runtime";
import { COUNTRY_CODE, type Column, type MarkerOptions, markersFor, SHORT_MONTHS, STRAY_SHARE } from "@scorecard/table";
import type { Database } from "../drivers/database";
import { columnSql, trimmedSql } from "../expressions/cell";
import { layeredSelect } from "../expressions/select";
import type { Engine } from "./engine";
import { named, positions } from "./scan";

/** How a column is stored. `exact` types cast straight to a double, and `other` ones, such as lists, cannot be read. */
type Storage = "exact" | "number" | "money" | "date" | "text" | "boolean" | "other";

export interface StoredColumn {
  readonly name: string;
  readonly storage: Storage;
  /** The engine's name for its type. */
  readonly sqlType: string;
}

const STORAGES: readonly [RegExp, Storage][] = [
  [/\[\d*\]$|^_|^(array|map|struct)\b/, "other"],
  [/^(double|float8|u?(tiny|small|big|huge)?int(eger|[248])?)$/, "exact"],
  [/^(float4?|numeric|decimal.*)$/, "number"],
  [/^money$/, "money"],
  [/^(date|timestamp.*)$/, "date"],
  [/^(text|string|(var|bp)?char|name|citext|enum|uuid)\b/, "text"],
  [/^bool(ean)?$/, "boolean"],
];

export async function storedColumns(database: Database, engine: Engine, table: string): Promise<StoredColumn[]> {
  return (await database.query(engine.columns(table))).map(([name, type]) => ({
    name: String(name),
    sqlType: String(type),
    storage: STORAGES.find(([pattern]) => pattern.test(String(type).toLowerCase()))?.[1] ?? "other",
  }));
}

const LEAP_YEAR = "([0-9]{2}(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00)";
const YEAR = "([1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])";
const MONTH = "(0[1-9]|1[0-2])";
const DAY = `(${YEAR}-(${MONTH}-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|${LEAP_YEAR}-02-29)`;
const TIME = "[ t]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,9})?)?(z|[-+](0[0-9]|1[0-4])(:?[0-5][0-9])?)?";

/** What MySQL and its exports write for no date. */
export const ZERO_DATES = ["0000-00-00", "0000-00-00 00:00:00"];

/** What the cells of a text column may look like, once trimmed and in lower case. */
const PATTERNS = {
  plain: PLAIN_CELL.number,
  /** 007, or more digits than a double holds. */
  code: "^(0[0-9]+|[0-9]{16,})$",
  spelled: "^[-+(]?[$€£¥]? ?[0-9][0-9,.' ]*[%$€£¥)]?$",
  /** Only days that exist, so that a cast cannot fail. */
  isoDate: `^(${YEAR}-${MONTH}|${DAY}(${TIME})?|${ZERO_DATES.join("|")})$`,
  boolean: `^(${Object.values(PLAIN_CELL.booleans).flat().join("|")})$`,
  country: COUNTRY_CODE,
  otherDate: `^([0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}([ t].*)?|[0-9]{4}[-/][0-9]{2}|[0-9]{0,2}[- ]?[a-z]{3}[- ]?[0-9]{4}|(${SHORT_MONTHS})-[0-9]{2})$`,
};

type Evidence = Record<"filled" | keyof typeof PATTERNS, number>;

export const missingMarkers = (engine: Engine): string => PLAIN_CELL.missing.map(engine.text).join(", ");

/** One scan. Each distinct text is matched once, and only counts come back. */
async function textEvidence(database: Database, engine: Engine, from: string, names: readonly string[]) {
  const cells = names.map((name) => `lower(${trimmedSql(engine, columnSql(engine, name))})`);
  const stacked = [engine.unpivot({ part: positions(names), v: cells })];
  const levels = `${layeredSelect(engine, from, [stacked, ["part", "v", "COUNT(*) AS n"]])} WHERE v NOT IN (${missingMarkers(engine)}) GROUP BY part, v`;
  const sums = Object.values(PATTERNS).map(
    (pattern) => `SUM(CASE WHEN ${engine.matches("v", engine.text(pattern))} THEN n ELSE 0 END)`,
  );
  const rows = await database.query(
    `${layeredSelect(engine, `(${levels})`, [["part", ...named("sum", ["SUM(n)", ...sums])]])} GROUP BY part`,
  );
  const byPart = new Map(rows.map(([part, ...counts]) => [Number(part), counts]));
  const keys = ["filled", ...Object.keys(PATTERNS)];
  return names.map(
    (_, j) => Object.fromEntries(keys.map((key, i) => [key, Number(byPart.get(j)?.[i] ?? 0)])) as Evidence,
  );
}

export interface TypedColumn extends StoredColumn {
  readonly type: Column["type"];
  /** Why its text cannot be read as its type. */
  readonly problem?: string;
  /** The texts that are missing values among categories. */
  readonly missingValues?: readonly string[];
  readonly spelled?: Input["spelled"];
  /** Whether its categories are spellings of true and false. */
  readonly isBoolean?: boolean;
}

/** Text that is all numbers or all dates is read as such, as it is from a file. */
function typeText(column: StoredColumn, { filled, plain, code, spelled, isoDate, otherDate }: Evidence): TypedColumn {
  const nearly = (count: number): boolean => count > filled / 2 && filled - count <= Math.max(1, STRAY_SHARE * filled);
  if (code > 0) return { ...column, type: "category" };
  if (plain === filled) return { ...column, type: "number" };
  if (isoDate === filled) return { ...column, type: "date" };
  if (nearly(otherDate))
    return {
      ...column,
      type: "date",
      problem: `holds dates, but ${filled - isoDate} of them are not days written as 2024-07-31`,
    };
  if (!nearly(Math.max(plain, spelled))) return { ...column, type: "category" };
  const problem = `holds numbers as text, but ${filled - plain} of them are not plain numbers such as -1234.5`;
  return { ...column, type: "number", problem };
}

export const isReadable = ({ storage, problem }: TypedColumn): boolean => storage !== "other" && !problem;

/** Refuses a column that cannot be read, by its name. */
export function checkReadable({ name, storage, sqlType, problem }: TypedColumn): void {
  if (storage === "other")
    throw new InputError(
      `Column ${quote(name)} is of the type ${sqlType}. Convert it in a view to numbers, text, dates or booleans.`,
    );
  if (problem)
    throw new InputError(
      `Column ${quote(name)} ${problem}. Convert it in a view, or name it in ${optionName("asText")} to read it as categories.`,
      "asText",
    );
}

/** Gives each column its type: the one that was stated, or else the one that its storage and its cells show. */
export async function typeColumns(
  database: Database,
  engine: Engine,
  from: string,
  columns: readonly StoredColumn[],
  stated: ReadonlyMap<string, ValueType>,
  options: MarkerOptions & { readonly inputs?: readonly Input[] },
): Promise<TypedColumn[]> {
  const inputs = new Map(options.inputs?.map((input) => [input.name, input]));
  const names = columns
    .filter(({ name, storage }) => storage === "text" && !(inputs.has(name) && stated.has(name)))
    .map(({ name }) => name);
  const evidence = names.length > 0 ? await textEvidence(database, engine, from, names) : [];
  return columns.map((column) => {
    const { name, storage } = column;
    const found: Evidence | undefined = evidence[names.indexOf(name)];
    const own = storage === "date" ? "date" : ["exact", "number", "money"].includes(storage) ? "number" : "category";
    const typed: TypedColumn =
      found && !stated.has(name) ? typeText(column, found) : { ...column, type: stated.get(name) ?? own };
    // An export is given money as text, such as $1,234.50.
    if (typed.type !== "category") return { ...typed, spelled: storage === "money" ? "." : inputs.get(name)?.spelled };
    const markers = markersFor(found ? found.country / found.filled : 0, options);
    const isBoolean = storage === "boolean" || (found && found.boolean === found.filled);
    return { ...typed, isBoolean, missingValues: inputs.has(name) ? inputs.get(name)?.missingValues : markers };
  });
}
