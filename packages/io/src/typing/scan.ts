import type { Task } from "@scorecard/numerics";
import { codeCategories } from "@scorecard/table";
import { cellError, soundBlock } from "../block";
import { count, LIMITS } from "../limits";
import type { Block, Layout, Part } from "../source";
import { type NumberStyle, scanNumbers, WORD } from "./numbers";

/** How one column is scanned. */
export interface Probe {
  readonly name: string;
  readonly position: number;
  readonly style: NumberStyle;
  /** Where its numbers go. Without it, the column is read as text. */
  readonly values?: Float64Array;
}

export interface ScanInput {
  readonly layout: Layout;
  readonly parts: readonly Part[];
  /** Where each part's first row goes in `values`. */
  readonly offsets: readonly number[];
  readonly probes: readonly Probe[];
  /** For each part, the probes to run, if not all. */
  readonly chosen?: readonly (readonly number[])[];
}

/** Cells as positions in `levels`, with −1 for a gap. */
export interface Coded {
  readonly levels: string[];
  readonly codes: Int32Array;
}

export interface Scan {
  readonly lines: Int32Array;
  /** What each probe's cells showed. */
  readonly seen: Uint8Array;
  /** The cells of each probe that was told to read text, or that met a word. */
  readonly texts: Map<number, Coded>;
}

/** Every part, scanned. */
export interface Pass extends ScanInput {
  readonly scans: readonly Scan[];
}

function codeCells(block: Block, position: number, layout: Layout, name: string): Coded {
  const codes = new Int32Array(block.lines.length);
  const levels = codeCategories(block.column(position), codes);
  const long = levels.findIndex((level) => level.length > LIMITS.cellCharacters);
  if (long < 0) return { levels, codes };
  const problem = `the cell passes the limit of ${count(LIMITS.cellCharacters)} characters.`;
  throw cellError(layout, block.lines[codes.indexOf(long)], name, problem);
}

/** Splits one part into cells, writes its numbers straight into the shared columns and codes its text. */
export const scanPart: Task<ScanInput, Scan> = {
  name: "io/scanPart",
  start:
    ({ layout, parts, offsets, probes, chosen }) =>
    (index) => {
      const seen = new Uint8Array(probes.length);
      const texts = new Map<number, Coded>();
      if (chosen?.[index].length === 0) return { lines: new Int32Array(0), seen, texts };
      const block = soundBlock(parts[index], layout);
      for (const p of chosen?.[index] ?? probes.keys()) {
        const { name, position, style, values } = probes[p];
        if (values) seen[p] = scanNumbers(block, position, style, values, offsets[index]);
        if (!values || seen[p] & WORD) texts.set(p, codeCells(block, position, layout, name));
      }
      return { lines: new Int32Array(block.lines), seen, texts };
    },
};
