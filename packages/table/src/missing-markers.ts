import { categoryKey } from "@scorecard/runtime";
import { levelCounts } from "./summary";
import type { CategoryColumn } from "./table";
import { recode } from "./take";

/** What R, databases, spreadsheets, pandas and SAS write for a missing value. None is too often a real answer. */
const MARKERS = ["NA", "N/A", "#N/A", "<NA>", "NaN", "NULL", "\\N", "?", "."];

/** ISO 3166-1 alpha-2 in lower case, with UK, EL, EU and XK, as a regular expression that any database reads. */
export const COUNTRY_CODE =
  "^(" +
  "a[defgilmoqrstuwxz]|b[abdefghijlmnoqrstvwyz]|c[acdfghiklmnoruvwxyz]|d[ejkmoz]|e[ceghlrstu]|f[ijkmor]|g[abdefgh" +
  "ilmnpqrstuwy]|h[kmnrtu]|i[delmnoqrst]|j[emop]|k[eghimnprwyz]|l[abcikrstuvy]|m[acdefghklmnopqrstuvwxyz]|n[acefg" +
  "ilopruz]|o[m]|p[aefghklmnrstwy]|q[a]|r[eosuw]|s[abcdeghijklmnorstvxyz]|t[cdfghjklmnortvwz]|u[agkmsyz]|v[acegin" +
  "u]|w[fs]|x[k]|y[et]|z[amw])$";

/** A column is of countries if more than this share of its rows, missing values aside, have a country's code. */
const COUNTRY_SHARE = 0.9;

export interface MarkerOptions {
  /** Further words for a missing value. */
  readonly missingValues?: readonly string[];
  /** Usual markers that are categories in this table. */
  readonly notMissing?: readonly string[];
}

/** The markers of a column of text, given the share of country codes in it. Among those, NA is Namibia. */
export function markersFor(
  countryShare: number,
  { missingValues = [], notMissing = [] }: MarkerOptions = {},
): string[] {
  const kept = new Set([...notMissing, ...(countryShare > COUNTRY_SHARE ? ["NA"] : [])].map(categoryKey));
  const given = missingValues.map((word) => word.trim()).filter(Boolean);
  return [...new Set([...MARKERS.filter((marker) => !kept.has(categoryKey(marker))), ...given])];
}

/** Tells whether a category is one of some markers, in any letter case. */
function markerTest(markers: readonly string[]): (level: string) => boolean {
  const keys = new Set(markers.map(categoryKey));
  const longest = Math.max(...markers.map((marker) => marker.length));
  return (level) => level.length <= longest && keys.has(categoryKey(level));
}

/** The texts that are missing values in a column of text. */
export function missingMarkers(column: CategoryColumn, options?: MarkerOptions): string[] {
  const [pattern, isMarker] = [new RegExp(COUNTRY_CODE, "i"), markerTest([...MARKERS, "None"])];
  const isCountry = (level: string): boolean => level.length === 2 && pattern.test(level) && !isMarker(level);
  let [countries, filled] = [0, 0];
  for (const [level, rows] of column.levels.some(isCountry) ? levelCounts(column).entries() : []) {
    if (isCountry(column.levels[level])) countries += rows;
    if (!isMarker(column.levels[level])) filled += rows;
  }
  return markersFor(countries / filled, options);
}

/** A new column with those texts made missing values, and recorded as its own. Its codes are changed in place. */
export function withMissing(column: CategoryColumn, missingValues: readonly string[]): CategoryColumn {
  const isMarker = markerTest(missingValues);
  if (!column.levels.some(isMarker)) return { ...column, missingValues };
  const levels: string[] = [];
  const places = Int32Array.from(column.levels, (level) => (isMarker(level) ? -1 : levels.push(level) - 1));
  recode(column.codes, places, column.codes);
  return { ...column, levels, missingValues };
}
