import { createModelScorer, loadModel } from "@scorecard/ensemble/scoring";
import { scoringTask } from "@scorecard/io";

/** Scores parts of a file with a forest or another model that is not a card. */
export const scoreModelPart = scoringTask("models/scoreModelPart", (saved, options) =>
  createModelScorer(loadModel(saved), options),
);
