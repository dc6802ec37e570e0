import {
  type Card,
  type Given,
  InputError,
  pickOptions,
  policyFields,
  quote,
  readOptions,
  roundPoints,
  scaleFields,
  sealCard,
  shape,
  type Values,
} from "@scorecard/runtime";
import { type Column, columnOf, rowPlace, type Table, valueAt } from "@scorecard/table";
import { weighTally } from "@scorecard/woe";
import { tidy } from "../fit/points";
import { snapshotOf } from "../production/snapshot";
import { developmentOf } from "../scores";
import type { Source } from "../source/source";
import { type Line, meanPointsOf, variableOf } from "./variable";

const { decimals: _, ...oddsFields } = scaleFields;

export const importFields = {
  variableColumn: shape.optional(shape.text("The column that names each line's variable. Default: found by its name.")),
  binColumn: shape.optional(shape.text("The column of ranges and categories. Default: found by its name.")),
  pointsColumn: shape.optional(shape.text("The column of points. Default: found by its name.")),
  closed: shape.optional(
    shape.choice("The end that a range such as 25-35 holds, where neighbours share it.", ["left", "right"]),
  ),
  separator: shape.optional(shape.text('What parts the categories of one line, besides " | " and "%,%".')),
  categorical: shape.list(
    "Variables whose lines are categories, though they look like numbers.",
    shape.text("A variable."),
    { default: [] },
  ),
  special: shape.list("The codes of a line that says only Special.", shape.number("A code."), { default: [] }),
  ...oddsFields,
  ...policyFields,
};

type Settings = Values<typeof importFields>;

/** The usual headings of each column, likeliest first. */
const HEADINGS = {
  variable: ["variable", "characteristic", "feature", "predictor", "name", "field", "factor", "变量"],
  bin: ["bin", "attribute", "value", "range", "bins", "band", "interval", "category", "values", "label", "分箱"],
  points: ["points", "score", "point", "scorecard points", "partial score", "分数", "得分"],
};
const BASE_LINE = /^\(?(base[ _]?(points|score)?|intercept|constant|offset|基础分)\)?$/i;
const MOST_LINES = 20_000;

const headed = ({ columns }: Table, heading: string): Column | undefined =>
  columns.find(({ name }) => name.toLowerCase().replaceAll("_", " ") === heading);

/** The columns of a points table that hold its variables, bins and points. */
export function pointsColumns(
  table: Table,
  options: Given<typeof importFields>,
): Record<keyof typeof HEADINGS, Column> {
  const find = (role: keyof typeof HEADINGS): Column => {
    const given = options[`${role}Column`];
    const found =
      given === undefined ? HEADINGS[role].map((heading) => headed(table, heading)).find(Boolean) : undefined;
    return found ?? columnOf(table, given ?? role, `the card's ${role}. Name it with --${role}-column`);
  };
  return { variable: find("variable"), bin: find("bin"), points: find("points") };
}

/** A CSV guards text that looks like a formula with an apostrophe, which is no part of it. */
const textAt = (column: Column | undefined, row: number): string | undefined =>
  column &&
  valueAt(column, row)
    ?.toString()
    .replace(/^'(?=[=+\-@])/, "");

function readLines(table: Table, settings: Settings): { lines: Map<string, Line[]>; basePoints: number } {
  const columns = pointsColumns(table, settings);
  const numberAt = (heading: string, row: number): number => {
    const column = headed(table, heading);
    return (column?.type === "number" && Number.isFinite(column.values[row]) && column.values[row]) || 0;
  };
  const lines = new Map<string, Line[]>();
  let [name, basePoints]: [string | undefined, number] = [undefined, 0];
  for (let row = 0; row < table.rows; row++) {
    const [own, label, points] = [
      textAt(columns.variable, row),
      textAt(columns.bin, row),
      valueAt(columns.points, row),
    ];
    const problem = (text: string): InputError => new InputError(`${rowPlace(table.origin, row)}: ${text}.`);
    // Merged cells name a variable once, on its first line or on a line of its own.
    name = own ?? name;
    if (label === undefined && points === null && !BASE_LINE.test(own ?? "")) continue;
    if (typeof points !== "number" || !Number.isFinite(points)) throw problem("the points must be a number");
    if (name === undefined) throw problem("the line names no variable");
    if (
      BASE_LINE.test(name) &&
      (label === undefined || /^(na|n\/a|nan|all|-+)$/i.test(label) || BASE_LINE.test(label))
    ) {
      basePoints += points;
      continue;
    }
    if (label === undefined) throw problem("the line has points but no bin. For gaps, write missing");
    const flag = (["other", "unseen"] as const).find((each) => each === textAt(headed(table, "flag"), row));
    const [count, bad, woe] = ["count", "bad", "woe"].map((heading) => numberAt(heading, row));
    if (!lines.has(name)) lines.set(name, []);
    lines.get(name)?.push({ label, count, bad, woe, points, flag, reason: textAt(headed(table, "reason"), row) });
  }
  return { lines, basePoints };
}

/** Turns a points table, with a line for each bin, into a card that scores exactly as the table does. */
export function importCard(table: Table, options: Given<typeof importFields> = {}): { card: Card; notes: string[] } {
  const settings = readOptions(importFields, options);
  if (table.rows > MOST_LINES)
    throw new InputError(`A points table has at most ${MOST_LINES} lines, and this has ${table.rows}.`);
  const { lines, basePoints } = readLines(table, settings);
  if (lines.size === 0) throw new InputError("The points table has no line with a variable, a bin and points.");
  const stray = settings.categorical.find(
    (name) => ![...lines.keys()].some((each) => each.split(" × ").includes(name)),
  );
  if (stray !== undefined)
    throw new InputError(`--categorical names ${quote(stray)}, which is no variable of the table.`);

  const points = [basePoints, ...[...lines.values()].flat().map((line) => line.points)];
  const scales = Array.from({ length: 7 }, (_, decimals) => ({ ...pickOptions(oddsFields, settings), decimals }));
  const exact = scales.find((scale) => points.every((each) => Math.abs(roundPoints(each, scale) - each) < 1e-9));
  const scale = exact ?? scales[6];
  const read = [...lines].map(([name, own]) =>
    variableOf(
      name,
      own.map((line) => ({ ...line, points: roundPoints(line.points, scale) })),
      settings,
    ),
  );
  const policy = pickOptions(policyFields, settings);
  const card = sealCard({
    kind: "card",
    style: "imported",
    scale,
    basePoints: roundPoints(basePoints, scale) || undefined,
    variables: read.map(({ variable }) => variable),
    policy: Object.keys(policy).length > 0 ? policy : undefined,
    settings: {},
  });
  return {
    card,
    notes: [...read.flatMap(({ notes }) => notes), ...(exact ? [] : ["Points were rounded to 6 decimal places."])],
  };
}

/** Gives an imported card the counts of its development rows, which monitoring and reason codes go by. */
export async function withDevelopment(card: Card, source: Source): Promise<{ card: Card; warnings: string[] }> {
  const { bins: tallies, scores } = await snapshotOf(source, card);
  const variables = card.variables.map((variable, v) => {
    const { iv, bins: found } = weighTally(tallies[v]);
    const bins = variable.bins.map((bin, b) => ({
      ...bin,
      count: tidy(found[b].count, 12),
      bad: tidy(found[b].bad, 12),
      woe: tidy(found[b].woe),
    }));
    return { ...variable, iv: tidy(iv), meanPoints: meanPointsOf(bins), bins };
  });
  const development = await developmentOf(source, scores);
  const uncovered = variables.flatMap(({ name, bins }, v) =>
    bins.flatMap(({ flag, label, count }, b) =>
      flag && count > 0 && card.variables[v].bins[b].count === 0
        ? [`${count} rows of ${quote(name)} fall in ${label}, which the table does not cover.`]
        : [],
    ),
  );
  const reversed =
    development.auc < 0.5
      ? ["Higher scores are riskier on these rows, but a card's must be safer. Check --bad and the sign of the points."]
      : [];
  const { target } = await source.describe();
  return { card: sealCard({ ...card, target, variables, development }), warnings: [...uncovered, ...reversed] };
}
