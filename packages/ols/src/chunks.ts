/** How many jobs a pass is split into, given its work for each row. The number of threads plays no part. */
export function chunkCount(rows: number, workPerRow: number, resultCells = 0): number {
  const most = Math.min((rows * workPerRow) / 4e7, rows / 1024, Math.max(2, 4e6 / resultCells), 16);
  return most < 2 ? 1 : 2 * Math.floor(most / 2);
}

export function chunkRows(rows: number, chunks: number, index: number): [from: number, to: number] {
  return [Math.floor((rows * index) / chunks), Math.floor((rows * (index + 1)) / chunks)];
}
