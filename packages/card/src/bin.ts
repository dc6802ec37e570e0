import { absentCodes, type BinnedTable, binTable as binSource, binTableFields } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import { type Given, OptionError, optionName, pickOptions, readOptions, shape, type Values } from "@scorecard/runtime";
import { type Samples, screenSource } from "@scorecard/sample";
import type { SqlSource } from "@scorecard/sql";
import type { Table } from "@scorecard/table";
import { foldIvs } from "@scorecard/validation";
import { learningSource } from "./data/clusters";
import { type Data, isDatabase, isSource, type JobContext } from "./data/data";
import { dataFields, recordOf } from "./data/options";
import { type Accounted, accounted, noteRows } from "./data/samples";
import { foldsIn, foldsInDatabase, hasGroups, type Opened, withSource } from "./data/source";
import { encodeRows, encodingFields, outOfFoldWoe } from "./woe/encode-table";
import { type SavedBins, sealBins } from "./woe/saved-bins";

export const binFields = {
  ...dataFields,
  ...binTableFields,
  ...encodingFields,
  outOfFold: shape.optional(
    shape.flag(
      "Give each training row the WOE of bins that were found without its fold. Default: if the bins overfit, unless by ChiMerge.",
    ),
  ),
};

export interface BinOptions extends Given<typeof binFields> {
  /** Whether to give the encoded `tables`, and the `saved` bins. */
  readonly tables?: boolean;
  readonly save?: boolean;
}

export interface Binned extends BinnedTable {
  /** Each sample, encoded by the bins of the training rows. */
  readonly tables?: Partial<Record<(typeof SAMPLES)[number], Table>>;
  readonly saved?: SavedBins;
}

type Settings = Values<typeof binFields>;

const FOLDS = 5;
/** In-sample WOE is harmless while its columns lose no more IV than this, in all, on held-out rows. */
const MOST_OPTIMISM = 0.1;
const SAMPLES = ["training", "test", "outOfTime"] as const;

async function binRows(rows: Opened, settings: Settings, context: JobContext): Promise<Accounted<BinnedTable>> {
  const { training, samples, inDatabase } = rows;
  const job = pickOptions(binTableFields, settings);
  noteRows(rows.account, context);
  const needsRows = job.crossValidate && (samples?.training.shares !== undefined || (await hasGroups(rows)));
  const found = await binSource(training, { ...job, crossValidate: job.crossValidate && !needsRows }, context);
  for (const warning of absentCodes(found.variables, settings.special)) context.onNote?.(warning);
  const { account } = samples ? rows : await screenSource(rows, { markOnly: true });
  if (!samples) noteRows({ ...account, waterfall: [] }, context);
  if (!needsRows) return accounted(found, account);
  const folds = await (samples
    ? foldsIn({ ...rows, samples }, { folds: FOLDS, seed: job.seed }, context)
    : foldsInDatabase(rows, inDatabase as SqlSource, FOLDS));
  const names = found.variables.map(({ name }) => name);
  const ivs = await foldIvs(training, folds, names, job, context);
  const variables = found.variables.map((column) => ({ ...column, crossValidatedIv: ivs.get(column.name) }));
  return accounted({ ...found, variables }, account);
}

/** The IV that the columns lose, in all, on held-out rows. Without cross-validation, all of it may be lost. */
const optimismOf = (variables: BinnedTable["variables"]): number =>
  sum(variables.map(({ iv, crossValidatedIv = 0 }) => Math.max(0, iv - crossValidatedIv)));

/** Whether the training rows get out-of-fold WOE, and what is said of that. The published ChiMerge has in-sample WOE. */
function chooseWoe(
  variables: BinnedTable["variables"],
  { outOfFold, encode, method }: Settings,
): { isOutOfFold: boolean; note?: string; warning?: string } {
  if (outOfFold !== undefined || encode !== "woe" || optimismOf(variables) <= MOST_OPTIMISM)
    return { isOutOfFold: outOfFold === true };
  const leak = "The printed WOE gives the outcomes of the training rows away";
  return method === "chimerge"
    ? {
        isOutOfFold: false,
        warning: `${leak}, so a model that learns from ChiMerge's table will look better than it is. Give ${optionName("outOfFold")}.`,
      }
    : {
        isOutOfFold: true,
        note: `${leak}, so they have out-of-fold WOE. ${optionName("outOfFold", false)} writes the printed WOE.`,
      };
}

async function tablesOf(
  { training, samples }: Opened & { readonly samples: Samples },
  bins: SavedBins,
  settings: Settings,
  context: JobContext,
): Promise<Binned["tables"]> {
  const names = bins.variables.map(({ rule }) => rule.column);
  const { designEffect } = await training.describe();
  const woe = settings.outOfFold
    ? await outOfFoldWoe(samples, names, { ...pickOptions(binTableFields, settings), designEffect }, FOLDS, context)
    : undefined;
  const encoded = SAMPLES.flatMap((kind) => {
    const sample = samples[kind];
    return sample
      ? { kind, ...encodeRows(sample, bins, samples, settings, kind === "training" ? woe : undefined) }
      : [];
  });
  for (const note of new Set(encoded.flatMap(({ notes }) => notes))) context.onNote?.(note);
  return Object.fromEntries(encoded.map(({ kind, table }) => [kind, table]));
}

/** The bins, WOE and information value of every numeric column and every usable text column, on the training rows. */
export async function binTable(
  data: Data,
  { tables, save, ...options }: BinOptions = {},
  context: JobContext = {},
): Promise<Accounted<Binned>> {
  const settings = readOptions(binFields, options);
  const idle = tables ? undefined : (["encode", "keep", "outOfFold"] as const).find((key) => options[key]);
  if (idle) throw new OptionError(`${optionName(idle)} is for the encoded table, and none was asked for.`, idle);
  if (settings.outOfFold && settings.encode === "bin")
    throw new OptionError(`${optionName("outOfFold")} gives WOE, since each fold has other bins.`, "outOfFold");
  if (tables && (isDatabase(data) || isSource(data)))
    throw new OptionError(
      `An encoded table needs the rows in a file. From a database, ${optionName("save")} keeps the bins.`,
      "save",
    );
  return withSource(data, { ...options, markOnly: true }, context, async (given) => {
    const rows = { ...given, training: learningSource(given, context) };
    const found = await binRows(rows, settings, context);
    if (!tables && !save) return found;
    const { definition, derived } = recordOf(options, rows.account);
    const saved = sealBins(found.variables, await rows.training.describe(), { definition, derived });
    const { isOutOfFold = false, note, warning } = tables ? chooseWoe(found.variables, settings) : {};
    if (note) context.onNote?.(note);
    return {
      ...found,
      warnings: found.warnings.concat(warning ?? []),
      saved,
      tables: tables
        ? await tablesOf(
            { ...rows, samples: rows.samples as Samples },
            saved,
            { ...settings, outOfFold: isOutOfFold },
            context,
          )
        : undefined,
    };
  });
}
