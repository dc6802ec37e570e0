// The rules that a variable's lines describe, and the line behind each bin.
import { quote, type Variable } from "@scorecard/runtime";
import { labelsOf } from "./labels";
import type { Line } from "./lines";
import { type Owner, type Problem, slotFinder } from "./owners";
import type { LabelOptions } from "./parts";
import { ruleOf } from "./rule";

type Layout = Pick<Variable, "rules" | "grid"> & {
  readonly owners: readonly Owner[];
  readonly labels: readonly string[];
  readonly notes: readonly string[];
};

const FLAG_LABELS = { other: "(other)", unseen: "(missing)" } as const;

export function plainLayout(name: string, lines: readonly Line[], options: LabelOptions, problem: Problem): Layout {
  const written = lines.map((line) => line.label);
  const { rule, owners, notes } = ruleOf(name, written, options, problem);
  return { rules: [rule], owners, labels: labelsOf(rule), notes };
}

/** A crossed variable is named `a × b`, and each of its lines `a [1, 2) & b x`. */
export function crossedLayout(name: string, lines: readonly Line[], options: LabelOptions, problem: Problem): Layout {
  const columns = name.split(" × ");
  const lineOf = (label: string): number => lines.findIndex((line) => line.label === label);
  const flagged = { other: lineOf(FLAG_LABELS.other), unseen: lineOf(FLAG_LABELS.unseen) };
  const pairs = lines.map(({ label }, i) => {
    if (i === flagged.other || i === flagged.unseen) return [];
    const pair = label.slice(columns[0].length + 1).split(` & ${columns[1]} `);
    if (columns.length === 2 && label.startsWith(`${columns[0]} `) && pair.length === 2) return pair;
    throw problem(i, `${quote(label)} must name both columns, as in "a [1, 2) & b x"`);
  });
  const [rows, cells] = columns.map((column, side) => {
    const labels = [...new Set(pairs.flatMap((pair) => pair[side] ?? []))];
    const { rule, owners } = ruleOf(column, labels, options, (at, text, option) =>
      problem(
        pairs.findIndex((pair) => pair[side] === labels[at]),
        text,
        option,
      ),
    );
    return {
      rule,
      slots: owners.map((owner) => (typeof owner === "number" ? { label: labels[owner] } : { flag: owner })),
    };
  });
  const owners: Owner[] = [...lines.keys()];
  const slotOf = slotFinder(owners);
  const byPair = new Map(pairs.map((pair, line) => [JSON.stringify(pair), line] as const).reverse());
  const twice = pairs.findIndex((pair, line) => pair.length > 0 && byPair.get(JSON.stringify(pair)) !== line);
  if (twice >= 0) throw problem(twice, `${quote(lines[twice].label)} is on two lines`);
  const binOf = (row: (typeof rows.slots)[number], cell: typeof row): number => {
    const flag = row.flag === "unseen" ? row.flag : (cell.flag ?? row.flag);
    if (flag) return flagged[flag] >= 0 ? flagged[flag] : slotOf(flag);
    const line = byPair.get(JSON.stringify([row.label, cell.label]));
    if (line === undefined) throw problem(0, `the table has no line for ${quote(row.label)} with ${quote(cell.label)}`);
    return line;
  };
  const grid = rows.slots.map((row) => cells.slots.map((cell) => binOf(row, cell)));
  const labels = owners.map((owner) => (typeof owner === "number" ? "" : FLAG_LABELS[owner]));
  return { rules: [rows.rule, cells.rule], grid, owners, labels, notes: [] };
}
