import { type DecimalMark, type Input, quote, readCategory, type Value } from "@scorecard/runtime";
import { blockOf } from "../block";
import type { Block, Layout, Part } from "../source";
import { ambiguity, fileEvidence, isOpen, markOf } from "../typing/marks";
import { AMBIGUOUS, evidenceIn, type NumberStyle, numberIn, scanNumbers, WORD } from "../typing/numbers";

/** A column of the file, and how it is read. */
export interface Reader extends Input {
  readonly position: number;
  /** The decimal mark that the first rows show, if any. */
  readonly mark?: DecimalMark;
}

/** Why a row cannot be scored. */
export interface Fault {
  readonly column?: string;
  readonly problem: string;
}

/** The decimal mark that the first rows of a file show for each column. */
export function marksIn(part: Part | undefined, layout: Layout, style: NumberStyle): (DecimalMark | undefined)[] {
  if (!part || style.stated) return [];
  const block = blockOf(part, layout);
  const values = new Float64Array(block.lines.length);
  const seen = layout.names.map((_, j) => scanNumbers(block, j, style, values));
  const file = fileEvidence(seen);
  return seen.map((own) => markOf(own, file));
}

/**
 * Other rows may settle a number that alone would be refused, but never change one that alone would be read. So
 * where 1.234 alone is a little over 1, decimal commas elsewhere make it a fault and not a thousand.
 */
function problemOf(text: string, { mark }: Reader, first: NumberStyle): string | undefined {
  const evidence = evidenceIn(text, first);
  if (evidence === WORD) return `${quote(text)} is not a number.`;
  const open = isOpen(text, evidence, first);
  return (open ? !mark : evidence === AMBIGUOUS && mark === ",") ? ambiguity(text) : undefined;
}

/** A column's cells by the model's type. A cell that cannot be read is a gap, and adds a fault for its row. */
export function readColumn(
  block: Block,
  reader: Reader,
  first: NumberStyle,
  faults: Map<number, Fault>,
): ArrayLike<Value> {
  if (reader.type === "category") return Array.from(block.column(reader.position), readCategory);
  const style = { ...first, decimal: reader.mark ?? first.decimal };
  const values = new Float64Array(block.lines.length);
  const seen = scanNumbers(block, reader.position, style, values);
  const doubtful = reader.mark ? WORD : WORD | AMBIGUOUS;
  if ((seen & doubtful) === 0 && (style.decimal === "." || first.decimal === ",")) return values;
  const cells = block.column(reader.position);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    const text = typeof cell === "number" ? "" : (readCategory(cell) ?? "");
    const problem = problemOf(text, reader, first);
    if (problem && !faults.has(row)) faults.set(row, { column: reader.name, problem });
    values[row] = typeof cell === "number" ? cell : problem ? Number.NaN : (numberIn(text, style) as number);
  }
  return values;
}
