import { InputError, quote } from "@scorecard/runtime";
import { placeOf } from "@scorecard/table";
import type { Block, Layout, Part } from "./source";
import { delimitedBlock } from "./text/delimited";
import { jsonLinesBlock } from "./text/json-lines";

export function blockOf(part: Part, layout: Layout): Block {
  if ("columns" in part) return { lines: part.lines, column: (j) => part.columns[j], faults: new Map() };
  return layout.dialect ? delimitedBlock(part, layout, layout.dialect) : jsonLinesBlock(part, layout);
}

/** The cells of a part, all of whose rows must be sound. */
export function soundBlock(part: Part, layout: Layout): Block {
  const block = blockOf(part, layout);
  for (const [row, fault] of block.faults) throw new InputError(`${placeOf(layout, block.lines[row])}: ${fault}`);
  return block;
}

export function cellError(layout: Layout, line: number, column: string, problem: string): InputError {
  return new InputError(`${placeOf(layout, line)}, column ${quote(column)}: ${problem}`);
}
