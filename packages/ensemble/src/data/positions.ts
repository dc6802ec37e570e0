// Lists of rows' positions.

/** Fills a list with 0, 1, 2 and so on. */
export function countUp(list: Int32Array): Int32Array {
  for (let i = 0; i < list.length; i++) list[i] = i;
  return list;
}

/** 1 for each of the listed rows. */
export function maskOf(rows: Int32Array, length: number): Uint8Array {
  const marks = new Uint8Array(length);
  for (let i = 0; i < rows.length; i++) marks[rows[i]] = 1;
  return marks;
}
