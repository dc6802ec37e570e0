import type { DataTable } from "../page/table";

/** What only the caller knows of a run. */
export interface RunFacts {
  /** Lines for the record, such as the name of the data and the release. */
  readonly facts?: Readonly<Record<string, string | undefined>>;
  /** For how many cards the test sample was opened, and whether it was drawn again after some were seen. */
  readonly looks?: { readonly cards: number; readonly redrawn: boolean };
  /** Options that the model does not keep, such as how the file was read. */
  readonly options?: Readonly<Record<string, unknown>>;
}

export function recordTable(facts: NonNullable<RunFacts["facts"]>): DataTable {
  return {
    title: "Record",
    note: "A data hash is of the values of a sample's rows in the columns that are not left out, whatever their order or file format.",
    columns: [{ header: "Item" }, { header: "Value" }],
    rows: Object.entries(facts).filter(([, value]) => value !== undefined),
  };
}
