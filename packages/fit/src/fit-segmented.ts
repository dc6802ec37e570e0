import type { Context } from "@scorecard/numerics";
import { cardInputs } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { withoutColumns } from "@scorecard/sample/parts";
import { type CardFit, type FitExtras, NothingPredicts } from "./card-fit";
import { fitSingle } from "./fit-single";
import type { CardSettings, SegmentChoices } from "./options/card-options";
import { isConstant } from "./segments/constant-card";
import { fitSegments, messagesOf } from "./segments/fit-segments";
import { notesOnSegmentCodes } from "./segments/segment-columns";
import { rejectsInSegment } from "./segments/segment-rejects";
import { barredIn, segmentSettings } from "./segments/segment-settings";

/** Builds a card for each segment, and joins them. */
export async function fitSegmented(
  source: Source,
  settings: CardSettings,
  context: Context,
  extras: FitExtras,
): Promise<CardFit> {
  const description = await source.describe();
  const record = { ...extras.recorded, inferredRejects: extras.rejects?.rows };
  const { card, scores, parts } = await fitSegments<CardFit>(source, settings, record, async (job) => {
    const own = settings.segments?.[job.segment] as SegmentChoices;
    const barred = barredIn(own, description);
    const rejects = extras.rejects && rejectsInSegment(extras.rejects, job.segmentation, job.segment);
    const [rows, chosen] = [withoutColumns(job.rows, barred), segmentSettings(job.settings, own, barred)];
    return fitSingle(rows, chosen, context, { ...extras, rejects }).catch(async (error) => {
      if (!(error instanceof NothingPredicts)) throw error;
      return { ...(await job.constant()), columns: error.columns, steps: [], correlations: [[1]], vif: [1], notes: [] };
    });
  });
  const read = cardInputs({ ...card, policy: undefined }).map(({ name }) => name);
  const columns = description.columns.map(({ name, type }) => {
    const reasons = parts.map((part) => part.columns.find((column) => column.name === name)?.dropped ?? "not allowed");
    const listed = parts.map((part, s) => `${part.name}: ${reasons[s]}`).join("; ");
    return { name, type, dropped: read.includes(name) ? undefined : new Set(reasons).size > 1 ? listed : reasons[0] };
  });
  if (parts.every((part) => isConstant(part.card))) throw new NothingPredicts(parts[0].columns);
  const [notes, warnings] = [
    [...notesOnSegmentCodes(card), ...messagesOf(parts, "notes")],
    messagesOf(parts, "warnings"),
  ];
  return { card, columns, steps: [], scores, correlations: [], vif: [], segments: parts, notes, warnings };
}
