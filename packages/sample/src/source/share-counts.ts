import type { Counts } from "@scorecard/binning/parts";
import { CAN_SHARE, slabAllocator } from "@scorecard/numerics";
import { mapTally } from "@scorecard/woe/parts";

const SLAB_VALUES = 2 ** 17;

/** Gives the function that moves counts to shared memory. Those of a wide table would be copied to every thread. */
export function countSharer(): (counts: Counts) => Counts {
  const cut = slabAllocator(Float64Array, SLAB_VALUES);
  function share(values: Float64Array): Float64Array {
    const shared = cut(values.length);
    shared.set(values);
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
