import { type InputError, quote, readCategory } from "@scorecard/runtime";
import { blockOf, cellError } from "../block";
import { ambiguity, isOpen, markOf } from "./marks";
import { AMBIGUOUS, COMMA, evidenceIn, POINT, WORD } from "./numbers";
import type { Pass } from "./scan";

/** The first cell of a column that shows `bit` and passes a test. Only parts known to show it are read again. */
function findCell(pass: Pass, p: number, bit: number, passes: (text: string) => boolean = () => true) {
  const { position, style } = pass.probes[p];
  for (const [index, part] of pass.parts.entries()) {
    if ((pass.scans[index].seen[p] & bit) === 0) continue;
    const block = blockOf(part, pass.layout);
    const texts = Array.from(block.column(position), (cell) => (typeof cell === "number" ? "" : readCategory(cell)));
    const row = texts.findIndex((text) => text && evidenceIn(text, style) === bit && passes(text));
    if (row >= 0) return { text: texts[row] as string, line: block.lines[row] };
  }
  return undefined;
}

/** Why a column cannot be read as numbers, given what it and the whole file have shown. */
export function numberDoubt(pass: Pass, p: number, seen: number, file: number): InputError | undefined {
  const { layout } = pass;
  const { name, style } = pass.probes[p];
  const word = findCell(pass, p, WORD);
  if (word) {
    const problem = `${quote(word.text)} is not a number. Name it in --missing-values if it means a gap.`;
    return cellError(layout, word.line, name, problem);
  }
  const [point, comma] = seen & POINT && seen & COMMA ? [findCell(pass, p, POINT), findCell(pass, p, COMMA)] : [];
  if (point && comma) {
    const clash = `${quote(comma.text)} needs a decimal comma, but ${quote(point.text)} on ${layout.unit} ${point.line} needs a point.`;
    return cellError(layout, comma.line, name, `${clash} Correct one of them, or name the column in --as-text.`);
  }
  const open = !markOf(seen, file) && findCell(pass, p, AMBIGUOUS, (text) => isOpen(text, AMBIGUOUS, style));
  return open ? cellError(layout, open.line, name, ambiguity(open.text)) : undefined;
}
