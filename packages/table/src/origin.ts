/** A file, and what its messages count: the lines of a text, or the rows of anything else. */
export interface Where {
  readonly name: string;
  readonly unit: "line" | "row";
}

/** Where a table's rows were read. */
export interface Origin extends Where {
  /** The line of each row. */
  readonly lines: Int32Array;
}

export const placeOf = ({ name, unit }: Where, line: number): string => `${name}, ${unit} ${line}`;

/** A row's place in its file, or else in its table. */
export const rowPlace = (origin: Origin | undefined, row: number): string =>
  origin ? placeOf(origin, origin.lines[row]) : `Row ${row + 1}`;
