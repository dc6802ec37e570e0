// Which columns of a points table hold what.
import { optionName } from "@scorecard/runtime";
import { type Column, columnOf, type Table } from "@scorecard/table";
import { BOUND_HEADINGS } from "./bounds";
import type { ImportOptions } from "./options";

/** The usual headings of each column, likeliest first. */
const HEADINGS = {
  variable: ["variable", "characteristic", "feature", "predictor", "name", "field", "factor", "变量"],
  bin: ["bin", "attribute", "value", "range", "band", "interval", "category", "label", "分箱"],
  points: ["points", "score", "point", "scorecard points", "partial score", "score points", "分数", "得分"],
};
const headingOf = ({ name }: Column): string => name.toLowerCase().replaceAll("_", " ");
export const headed = ({ columns }: Table, heading: string): Column | undefined =>
  columns.find((column) => headingOf(column) === heading);

interface PointsColumns {
  readonly variable: Column;
  /** A table has a column of bins, two of bounds, or both. */
  readonly bin?: Column;
  readonly bounds: readonly Column[];
  readonly points: Column;
}

/** The columns of a points table that hold its variables, bins and points. */
export function pointsColumns(table: Table, options: ImportOptions): PointsColumns {
  const named = (role: keyof typeof HEADINGS | keyof typeof BOUND_HEADINGS): Column =>
    columnOf(
      table,
      options[`${role}Column`] ?? role,
      `the card's ${role}. Name it with ${optionName(`${role}Column`)}`,
    );
  const usual = (role: keyof typeof HEADINGS): Column | undefined =>
    options[`${role}Column`]
      ? named(role)
      : HEADINGS[role]
          .flatMap((heading) => [heading, `${heading}s`, `${heading} name`])
          .map((heading) => headed(table, heading))
          .find(Boolean);
  const isNamed = (options.fromColumn ?? options.toColumn) !== undefined;
  const found = (["from", "to"] as const).flatMap((role) => {
    const column = table.columns.find((each) => BOUND_HEADINGS[role].test(headingOf(each)));
    return options[`${role}Column`] || (isNamed && !column) ? named(role) : (column ?? []);
  });
  const bounds = found.length === 2 ? found : [];
  const variable = usual("variable") ?? named("variable");
  const bin = usual("bin") ?? (bounds.length > 0 ? undefined : named("bin"));
  return { variable, bin, bounds, points: usual("points") ?? named("points") };
}
