import type { Counts } from "@scorecard/binning/parts";
import { allocate, CAN_SHARE } from "@scorecard/numerics";
import { mapTally } from "@scorecard/woe/parts";

/** Arrays share buffers of this many numbers, since each shared buffer is slow to make and to send. */
const SLAB_VALUES = 2 ** 17;

/** Gives the function that moves counts to shared memory. Those of a wide table would be copied to every thread. */
export function countSharer(): (counts: Counts) => Counts {
  let free: Float64Array = new Float64Array(0);
  function share(values: Float64Array): Float64Array {
    if (free.length < values.length) free = allocate(Float64Array, Math.max(SLAB_VALUES, values.length));
    const shared = free.subarray(0, values.length);
    shared.set(values);
    free = free.subarray(values.length);
    return shared;
  }
  return (counts) => {
    if (!CAN_SHARE || counts.type === "category") return counts;
    const low = share(counts.low);
    return {
      ...counts,
      low,
      high: counts.high === counts.low ? low : share(counts.high),
      tally: mapTally(counts.tally, share),
    };
  };
}
