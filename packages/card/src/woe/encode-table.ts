// A table with each predictor replaced by its WOE or its bin.
import { type BinningJob, binColumns } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { optionName, quote, shape, type Values } from "@scorecard/runtime";
import {
  groupsOf,
  memorySource,
  partitionRows,
  predictorsOf,
  type Samples,
  takePart,
  withDesignEffect,
} from "@scorecard/sample";
import { type Column, columnOf, gather, type Sample, type Table, takeRows, wrongColumnType } from "@scorecard/table";
import { foldBinning } from "@scorecard/validation";
import { writeSlots } from "@scorecard/woe/parts";
import type { SavedBins } from "./saved-bins";

export const encodingFields = {
  encode: shape.choice("What replaces each predictor in the table: its WOE, or the label of its bin.", ["woe", "bin"], {
    default: "woe",
  }),
  keep: shape.list("Columns to copy to the table as they are, such as an ID.", shape.text("A column."), {
    default: [],
  }),
};

type Variable = SavedBins["variables"][number];

function slotsIn(table: Table, { rule }: Variable): Int32Array {
  const column = columnOf(table, rule.column, "the bins");
  const slots = new Int32Array(table.rows).fill(rule.missing);
  const isEmpty = column.type === "category" ? column.levels.length === 0 : column.values.every(Number.isNaN);
  if (!isEmpty && (column.type === "category") !== (rule.type === "category"))
    throw wrongColumnType(rule.column, rule.type, "The bins read");
  return writeSlots(column, rule, slots);
}

const woeAt = (slots: Int32Array, { bins }: Variable): Float64Array =>
  gather(
    Float64Array.from(bins, (bin) => bin.woe),
    slots,
    new Float64Array(slots.length),
  );

/**
 * A sample's binned columns encoded, in its order, with the target, the weights, the group and the kept columns as they
 * are. `woe` stands in for the WOE of the bins. The notes say what is not in the table, and which rows fit no bin.
 */
export function encodeRows(
  sample: Sample,
  { variables }: SavedBins,
  { definition: { target, weight, frequency, group } }: Pick<Samples, "definition">,
  { encode, keep }: Values<typeof encodingFields>,
  woe?: ReadonlyMap<string, Float64Array>,
): { table: Table; notes: string[] } {
  const named = new Map(variables.map((variable) => [variable.rule.column, variable]));
  for (const name of keep) columnOf(sample, name, { option: "keep" });
  const copied = new Set([target, weight, frequency, group, ...keep]);
  const [notes, others]: string[][] = [[], []];
  const columns = sample.columns.flatMap((column): Column[] => {
    const { name } = column;
    // A split may have divided a row's frequency, and a share may have been clipped.
    const values = name === frequency ? sample.weights?.values : name === target ? sample.shares?.values : undefined;
    if (copied.has(name)) return [values ? { name, type: "number", values } : column];
    const variable = named.get(name);
    if (!variable) {
      others.push(quote(name));
      return [];
    }
    const slots = slotsIn(sample, variable);
    const unseen = slots.reduce((rows, slot) => rows + Number(variable.bins[slot].count === 0), 0);
    if (unseen > 0)
      notes.push(`${unseen} of the rows fall in a bin of ${quote(name)} that had no training rows, whose WOE is 0.`);
    if (encode === "woe") return [{ name, type: "number", values: woe?.get(name) ?? woeAt(slots, variable) }];
    return [{ name, type: "category", levels: variable.bins.map((bin) => bin.label), codes: slots }];
  });
  if (others.length > 0) {
    const more = others.length > 10 ? ` and ${others.length - 10} more` : "";
    notes.push(
      `Not binned, and so not in the table: ${others.slice(0, 10).join(", ")}${more}. ${optionName("keep")} copies a column.`,
    );
  }
  return { table: { rows: sample.rows, columns }, notes };
}

/** Each training row's WOE from bins that were found without its fold. A group, or a row with its frequency, is in one fold. */
export async function outOfFoldWoe(
  samples: Samples,
  names: readonly string[],
  job: BinningJob & { readonly seed: number; readonly designEffect?: number },
  folds: number,
  context: Context,
): Promise<Map<string, Float64Array>> {
  const all = predictorsOf(samples.training, samples);
  const rowsOf = partitionRows({ ...all, weights: undefined }, new Array(folds).fill(1 / folds), {
    seed: job.seed,
    groups: groupsOf(samples.training, samples),
  });
  const woe = new Map(names.map((name) => [name, new Float64Array(all.rows)]));
  for (let fold = 0; fold < folds; fold++) {
    const { kept } = rowsOf((part) => part === fold);
    const others = takePart(all, { ...rowsOf((part) => part !== fold), weights: all.weights });
    const source = withDesignEffect(memorySource(others, context), async () => job.designEffect ?? 1);
    const held = takeRows(all, kept);
    for (const variable of await binColumns(source, names, foldBinning(job), context)) {
      const whole = woe.get(variable.name) as Float64Array;
      for (const [i, value] of woeAt(slotsIn(held, variable), variable).entries()) whole[kept[i]] = value;
    }
  }
  return woe;
}
