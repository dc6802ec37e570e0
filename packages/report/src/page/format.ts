import { fixed, percent, signed } from "@scorecard/runtime";

/** How a column's numbers are shown. `exact` prints every digit, as points and scores need. */
export type Format = "text" | "count" | "number" | "signed" | "percent" | "p" | "exact";

const DEFAULT_DIGITS: Readonly<Record<Format, number>> = {
  text: 0,
  count: 0,
  number: 3,
  signed: 3,
  percent: 1,
  p: 3,
  exact: 0,
};

function plainText(value: number, format: Format, digits: number): string {
  if (format === "count") return fixed(value, digits).replace(/\B(?<!\.\d*)(?=(\d{3})+(?!\d))/g, ",");
  if (format === "signed") return signed(value, digits);
  if (format === "percent") return percent(value, digits);
  if (format === "p") return value < 0.001 ? "<0.001" : fixed(value, digits);
  return format === "number" ? fixed(value, digits) : String(value);
}

/** A number as pages show it, whatever the locale, with a true minus sign. One that does not exist is a dash. */
export function formatNumber(value: number | null | undefined, format: Format = "number", digits?: number): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  return plainText(value, format, digits ?? DEFAULT_DIGITS[format]).replace(/^-/, "−");
}
