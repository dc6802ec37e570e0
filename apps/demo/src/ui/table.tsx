import { type Cell, type DataTable, formatNumber, type TableColumn } from "@scorecard/report";
import { count, SIGNS } from "@scorecard/report/parts";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withLabels } from "./words";

const PAGE_ROWS = 100;

/** The first rows of a long list, and a button for more, so that a wide table never stalls the page. */
export function useFirst<T>(items: readonly T[]): [readonly T[], ComponentChildren] {
  const [shown, setShown] = useState(PAGE_ROWS);
  const more = items.length > shown && (
    <button type="button" class="more" onClick={() => setShown(shown + PAGE_ROWS)}>
      Show more ({count(items.length - shown)} left)
    </button>
  );
  return [items.slice(0, shown), more];
}

export interface Column<T> extends Omit<TableColumn, "group"> {
  /** A phone leaves it out. */
  readonly minor?: boolean;
  /** A number is shown by the column's format. */
  readonly cell: (row: T, index: number) => ComponentChildren;
}

interface Props<T> {
  readonly title: string;
  readonly columns: readonly Column<T>[];
  readonly rows: readonly T[];
  /** For rows that can change places: a focused control then moves with its row. */
  readonly keyOf?: (row: T) => string;
}

export function Table<T>({ title, columns, rows, keyOf }: Props<T>) {
  const [first, more] = useFirst(rows);
  const side = ({ format, minor }: Column<T>): string =>
    `${format && format !== "text" ? "number" : "text"}${minor ? " wide-only" : ""}`;
  const show = ({ format, digits }: Column<T>, value: ComponentChildren): ComponentChildren =>
    format && (typeof value === "number" || value === undefined) ? formatNumber(value, format, digits) : value;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must be reachable by keyboard */}
      <section class="scroll" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column, j) => (
                <th key={j} scope="col" class={side(column)}>
                  {column.header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {first.map((row, i) => (
              <tr key={keyOf?.(row) ?? i}>
                {columns.map((column, j) => (
                  <td key={j} class={side(column)}>
                    {show(column, column.cell(row, i))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {more}
    </>
  );
}

function reportCell(cell: Cell, column: TableColumn): ComponentChildren {
  if (typeof cell !== "object" || cell === null) return cell ?? "";
  const { value, tone, note, format = column.format, digits = column.digits } = cell;
  const text = typeof value === "number" ? formatNumber(value, format ?? "exact", digits) : value;
  // A sign lets a figure's tone read without colour.
  const sign = typeof value === "number" && tone && SIGNS[tone];
  return (
    <>
      <span class={tone && `badge ${tone}`}>
        {sign && `${sign} `}
        {text}
      </span>{" "}
      {note && note !== sign && <small>{note}</small>}
    </>
  );
}

/** One of the report's own tables, with any further columns in front. */
export function ReportTable({
  table,
  before = [],
}: {
  table: DataTable;
  before?: Column<DataTable["rows"][number]>[];
}) {
  const columns = table.columns.map(({ group, ...column }, j) => ({
    ...column,
    header: group ? `${group}: ${column.header}` : column.header,
    cell: (row: readonly Cell[]) => reportCell(row[j], column),
  }));
  return (
    <>
      <div>
        <h3>{table.title}</h3>
        {table.note && <p class="note">{withLabels(table.note)}</p>}
      </div>
      {table.rows.length > 0 && <Table title={table.title} rows={table.rows} columns={[...before, ...columns]} />}
    </>
  );
}
