import type { Task } from "@scorecard/numerics";
import { codeCategories, levelCoder, recode } from "@scorecard/table";
import { LIMITS, withCommas } from "../input/limits";
import type { Block, Layout, Part } from "../input/raw-table";
import { type NumberStyle, WORD } from "../parse/numbers";
import { errorAt, refuseFirst } from "../parse/problem";
import { blockOf, scanNumbers } from "../text/block";

/** How one column is scanned. */
export interface ColumnPlan {
  readonly name: string;
  readonly position: number;
  readonly style: NumberStyle;
  /** Where its numbers go. Without it, the column is read as text. */
  readonly values?: Float64Array;
  /** Where the codes of its texts go. */
  readonly codes: Int32Array;
}

export interface ScanInput {
  readonly layout: Layout;
  readonly parts: readonly Part[];
  /** Where each part's first row goes in `values`. */
  readonly offsets: readonly number[];
  /** Where the line of each row goes. */
  readonly lines: Int32Array;
  readonly plans: readonly ColumnPlan[];
  /** For each part, the columns to scan, if not all. */
  readonly chosen?: readonly (readonly number[])[];
}

export interface Scan {
  readonly rows: number;
  readonly notes?: readonly string[];
  /** What each column's cells showed. */
  readonly evidence: Uint16Array;
  /** Tells the threads of a pass apart. Each numbers a column's levels through all of the parts that it scans. */
  readonly thread: number;
  /** For each column that was told to read text, or that met a word, the levels that are new to the thread. */
  readonly texts: Map<number, readonly string[]>;
}

type LevelCoder = ReturnType<typeof levelCoder>;

/** Every part, scanned. */
export interface Pass extends ScanInput {
  readonly scans: readonly Scan[];
}

/** Writes the codes of a column's cells, and gives the levels that `coder` had not met. */
function codeCells(
  block: Block,
  layout: Layout,
  { name, position }: ColumnPlan,
  coder: LevelCoder,
  codes: Int32Array,
): string[] {
  const known = coder.levels.length;
  const distinct = block.distinct?.(position);
  const coded = distinct ? new Int32Array(distinct.cells.length) : codes;
  codeCategories(distinct?.cells ?? block.column(position), coded, coder);
  if (distinct) recode(distinct.indices, coded, codes);
  const levels = coder.levels.slice(known);
  const long = levels.findIndex((level) => level.length > LIMITS.cellCharacters);
  if (long < 0) return levels;
  const cause = `the cell passes the limit of ${withCommas(LIMITS.cellCharacters)} characters`;
  throw errorAt(layout, block.lines[codes.indexOf(known + long)], { column: name, cause });
}

/** Splits one part into cells, and writes its numbers and the codes of its texts straight into the shared columns. */
export const scanPart: Task<ScanInput, Scan> = {
  name: "io/scanPart",
  start({ layout, parts, offsets, lines, plans, chosen }) {
    const coders: LevelCoder[] = [];
    let firstIndex: number | undefined;
    return (index) => {
      firstIndex ??= index;
      const scan = { rows: 0, thread: firstIndex, evidence: new Uint16Array(plans.length), texts: new Map() };
      if (chosen?.[index].length === 0) return scan;
      const block = blockOf(parts[index], layout);
      refuseFirst(layout, block.lines, block.problems);
      lines.set(block.lines, offsets[index]);
      for (const p of chosen?.[index] ?? plans.keys()) {
        const { position, style, values, codes } = plans[p];
        if (values) scan.evidence[p] = scanNumbers(block, position, style, values, offsets[index]);
        if (values && !(scan.evidence[p] & WORD)) continue;
        coders[p] ??= levelCoder();
        scan.texts.set(p, codeCells(block, layout, plans[p], coders[p], codes.subarray(offsets[index])));
      }
      return { ...scan, rows: block.lines.length, notes: block.notes };
    };
  },
};
