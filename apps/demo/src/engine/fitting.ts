import { buildCard, buildPack, outcomeInWords } from "@scorecard/card/validation";
import { onScaleOf } from "@scorecard/card/workbench";
import type { Context } from "@scorecard/numerics";
import { hashText, hexOf, pickOptions } from "@scorecard/runtime";
import type { Samples } from "@scorecard/sample";
import { evidenceFields } from "@scorecard/validation";
import { effectiveOptions, type FitConfig, same } from "../choices/config";
import { despiteFaults } from "../choices/faults";
import type { Study } from "../choices/files";
import { givingWay } from "./give-way";
import { planOf, sealedPlan } from "./plans";

const build = async (study: Study, context: Context) => buildCard(givingWay(await sealedPlan(study), context), context);

/** The card of a study, less any choices that cannot be honoured. The reply's own `study` is the one that made it. */
export async function fit({ files, config: chosen }: Study, context: Context) {
  const { value, config, faults } = await despiteFaults(chosen, (config) => build({ files, config }, context));
  const { fit, outcome, setAside, waterfall = [], testWaterfall, rejectWaterfall, warnings, notes, ages } = value;
  const study: Study = { files, config };
  const { test, outOfTime } = (await planOf(study)).samples as Samples;
  const own = [files.test ? undefined : test, outOfTime].flatMap((sample) => [...(sample?.origin?.lines ?? [])]);
  const held = waterfall.reduce((rows, { kind, removed }) => rows + (kind === "held back" ? removed : 0), 0);
  return {
    ...fit,
    study,
    faults,
    warnings,
    notes,
    ages,
    outcome: outcomeInWords(outcome),
    // The screens have their own controls for bringing a column back.
    setAside: setAside.map(({ cause, reason, ...column }) => ({
      ...column,
      reason: column.kind === "excluded" ? "forced out" : (cause ?? reason),
    })),
    waterfalls: { loans: waterfall, test: testWaterfall, rejects: rejectWaterfall },
    heldBack: held + (testWaterfall?.at(-1)?.left ?? 0),
    /** Which of the loans are held back. */
    draw: held > 0 ? hexOf(hashText(new Int32Array(own).sort().join())) : "",
  };
}

/** Where the rows go, which is known even if they give no card. */
export async function waterfalls({ files, config: chosen }: Study) {
  const { account, rejects } = (await despiteFaults(chosen, (config) => planOf({ files, config }))).value;
  return { waterfalls: { loans: account.waterfall, test: account.testWaterfall, rejects: rejects?.waterfall } };
}

/** The card on its training rows and cross-validated, and on the held-back rows once they are `opened`. */
export async function validate({ study, opened }: { study: Study; opened: boolean }, context: Context) {
  const plan = givingWay(await (opened ? planOf : sealedPlan)(study), context);
  const checks = { ...pickOptions(evidenceFields, study.config), challengers: [] };
  const { evidence, fit } = await buildPack(plan, checks, context, { alwaysCrossValidate: true });
  return { ...evidence, card: fit.card };
}

/** The choices that are stated in points, as they must be on another scale. */
export async function rescaled(
  { files, before, after }: Pick<Study, "files"> & { before: FitConfig; after: FitConfig },
  context: Context,
): Promise<FitConfig> {
  const withoutPoints = <T extends Pick<FitConfig, "variables">>({ variables, ...rest }: T) => ({
    ...rest,
    variables:
      variables && Object.fromEntries(Object.entries(variables).map(([name, { points, ...own }]) => [name, own])),
  });
  const scaleFree = ({ cutoff, referFrom, grades, ...config }: FitConfig): FitConfig => ({
    ...withoutPoints(config),
    segments: config.segments?.map(withoutPoints),
  });
  if (same(effectiveOptions(scaleFree(before)), effectiveOptions(before))) return {};
  const cardOf = async (chosen: FitConfig) =>
    (await despiteFaults(scaleFree(chosen), (config) => build({ files, config }, context))).value.fit.card;
  const moved = Object.entries(onScaleOf(before, await cardOf(before), await cardOf(after)));
  return Object.fromEntries(moved.filter(([key, value]) => !same(value, before[key as keyof FitConfig])));
}
