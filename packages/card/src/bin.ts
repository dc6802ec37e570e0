import { absentCodes, type BinnedTable, binTable as binSource, binTableFields } from "@scorecard/fit";
import {
  fixed,
  type Given,
  OptionError,
  optionName,
  pickOptions,
  quote,
  readOptions,
  shape,
  type Values,
} from "@scorecard/runtime";
import { markSamples, type Samples, screenSource } from "@scorecard/sample";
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
  outOfFold: shape.flag("Give each training row of the table the WOE of bins that were found without its fold.", {
    default: false,
  }),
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
const MUCH_IV = 0.1;
const SAMPLES = ["training", "test", "outOfTime"] as const;

async function binRows(rows: Opened, settings: Settings, context: JobContext): Promise<Accounted<BinnedTable>> {
  const { training, samples, inDatabase } = rows;
  const job = pickOptions(binTableFields, settings);
  noteRows(rows.account, context);
  const needsRows = job.crossValidate && (samples?.training.shares !== undefined || (await hasGroups(rows)));
  const [marked, found] = await Promise.all([
    samples && markSamples(samples, settings, context),
    binSource(training, { ...job, crossValidate: job.crossValidate && !needsRows }, context),
  ]);
  for (const warning of absentCodes(found.variables, settings.special)) context.onNote?.(warning);
  const account = marked ?? (await screenSource(rows, { markOnly: true })).account;
  noteRows({ ...account, waterfall: [], clipped: [] }, context);
  if (!needsRows) return accounted(found, account);
  const folds = await (samples
    ? foldsIn({ ...rows, samples }, { folds: FOLDS, seed: job.seed }, context)
    : foldsInDatabase(rows, inDatabase as SqlSource, FOLDS));
  const names = found.variables.map(({ name }) => name);
  const ivs = await foldIvs(training, folds, names, job, context);
  const variables = found.variables.map((column) => ({ ...column, crossValidatedIv: ivs.get(column.name) }));
  return accounted({ ...found, variables }, account);
}

/** A warning of the columns whose IV is mostly the memory of these rows' outcomes. */
function overfitted(variables: BinnedTable["variables"]): string[] {
  const found = variables
    .map(({ name, iv, crossValidatedIv = iv }) => ({ name, iv, held: crossValidatedIv }))
    .filter(({ iv, held }) => iv - held > Math.max(MUCH_IV, iv / 2))
    .sort((a, b) => b.iv - b.held - (a.iv - a.held));
  if (found.length === 0) return [];
  const [{ name, iv, held }] = found;
  const more = found.length > 1 ? `, and ${found.length} columns in all lose over half` : "";
  return [
    `The WOE of the training rows gives their outcomes away: the IV of ${quote(name)} falls from ${fixed(iv, 2)} to ${fixed(held, 2)} on held-out rows${more}. A model that learns from it will look better than it is. Give ${optionName("outOfFold")}, or ask for fewer bins.`,
  ];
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
    const isInSample = tables && settings.encode === "woe" && !settings.outOfFold;
    return {
      ...found,
      warnings: [...found.warnings, ...(isInSample ? overfitted(found.variables) : [])],
      saved,
      tables: tables
        ? await tablesOf({ ...rows, samples: rows.samples as Samples }, saved, settings, context)
        : undefined,
    };
  });
}
