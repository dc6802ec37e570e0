import type { Task } from "@scorecard/numerics";
import { resident } from "../engine/kernels";
import { type Grown, type Plot, planter } from "./planter";

/** Small trees go several to a job, so that messages cost little beside them. */
export const treesPerJob = ({ labels }: Plot): number => Math.min(16, Math.ceil(30_000 / labels.length));

export const growTrees: Task<Plot, Grown[]> = {
  name: "ensemble/growTrees",
  start(plot) {
    const plant = resident((kernels) => planter(kernels, plot));
    const batch = treesPerJob(plot);
    return (job) => {
      const length = Math.min(batch, plot.options.trees - job * batch);
      return Array.from({ length }, (_, i) => plant()(job * batch + i));
    };
  },
};
