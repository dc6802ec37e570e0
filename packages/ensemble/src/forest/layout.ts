import { setGlobals, type TreeKernels } from "../kernels/instance";
import { candidateCount, type ForestOptions } from "./options";

export interface ForestData {
  readonly codes: Uint8Array;
  /** `signedCount` of each rule. */
  readonly codeCounts: readonly number[];
  readonly labels: Uint8Array;
  readonly classCount: number;
  /** The weight of one draw of each row, unless they are all the same. */
  readonly weights?: Float64Array;
  readonly frequencies?: Float64Array;
  readonly options: ForestOptions;
}

/** As in assembly/forest/cells.ts. */
const [TABLES, PADDING] = [4, 320];

export function layOut(kernels: TreeKernels, { codes, codeCounts, labels, classCount, options }: ForestData) {
  const rowCount = labels.length;
  const columnCount = codeCounts.length;
  const cellSize = Math.ceil((classCount + 1) / 4) * 16;
  const { at, buffer } = kernels.reserve({
    cells: TABLES * (cellSize * 256 + PADDING),
    seen: TABLES * 256,
    order: 320,
    keys: 2048,
    totals: cellSize,
    lefts: cellSize,
    found: 40,
    codeCounts: columnCount * 4,
    columnOrder: columnCount * 4,
    labels: rowCount,
    bagCells: rowCount * 16,
    rowCells: rowCount * 16,
    codes: codes.length,
    rows: rowCount * 4,
    spare: rowCount * 4,
  });
  const ints = (address: number, length: number): Int32Array => new Int32Array(buffer, address, length);
  const bytes = new Uint8Array(buffer);
  bytes.fill(0, at.cells, at.order);
  bytes.set(labels, at.labels);
  bytes.set(codes, at.codes);
  ints(at.codeCounts, columnCount).set(codeCounts);
  const { rows: _rows, spare: _spare, ...addresses } = at;
  setGlobals(kernels, {
    ...addresses,
    order: at.order + 1,
    rowCount,
    columnCount,
    classCount,
    cellSize,
    candidates: candidateCount(options.maxFeatures, columnCount),
    entropy: Number(options.criterion === "entropy"),
    minLeaf: options.minLeaf,
  });
  const [rows, bagCells] = [ints(at.rows, rowCount), ints(at.bagCells, rowCount * 4).fill(0)];
  const columnOrder = ints(at.columnOrder, columnCount);
  return { at, rows, bagCells, columnOrder, found: ints(at.found, 10), totals: ints(at.totals + 4, classCount) };
}
