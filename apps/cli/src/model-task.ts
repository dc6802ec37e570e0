import { createBatchScorer, loadModel } from "@scorecard/ensemble";
import { scoringTask } from "@scorecard/io";

/** Scores parts of a file with a forest or another model that is not a card. */
export const scoreModelPart = scoringTask("models/scoreModelPart", (saved, options) =>
  createBatchScorer(loadModel(saved), options),
);
