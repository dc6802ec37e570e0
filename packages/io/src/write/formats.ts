export const FORMATS = ["csv", "jsonl", "json", "xlsx", "parquet"] as const;
export type Format = (typeof FORMATS)[number];

/** A column of a file that is written. Without a type, its cells decide. */
export interface Heading {
  readonly name: string;
  readonly type?: "number" | "text";
}
