/** How a column's numbers are shown. `exact` prints every digit, as points and scores need. */
export type Format = "text" | "count" | "number" | "percent" | "p" | "exact";

const DEFAULT_DIGITS: Readonly<Record<Format, number>> = { text: 0, count: 0, number: 3, percent: 1, p: 3, exact: 0 };

/** The decimal places of a format. */
export const digitsOf = (format: Format, digits?: number): number => digits ?? DEFAULT_DIGITS[format];

function fixed(value: number, digits: number): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/** A number as pages show it, whatever the locale. One that does not exist is a dash. */
export function formatNumber(value: number | null | undefined, format: Format = "number", digits?: number): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const places = digitsOf(format, digits);
  if (format === "count") return fixed(value, places).replace(/\B(?<!\.\d*)(?=(\d{3})+(?!\d))/g, ",");
  if (format === "percent") return `${fixed(100 * value, places)}%`;
  if (format === "p") return value < 0.001 ? "<0.001" : fixed(value, places);
  return format === "number" ? fixed(value, places) : String(value).replace(/^-/, "−");
}
