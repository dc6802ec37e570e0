/** Binary search: the first whole number from `low` up to `high` that passes a test which all later ones pass, or else `high`. */
export function bisect(low: number, high: number, passes: (position: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
