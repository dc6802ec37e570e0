import { readFields } from "@scorecard/io";
import { fitRegression, type Intervals, predictIntervals, type Regression } from "@scorecard/ols";
import { regressionFields } from "@scorecard/ols/parts";
import { type Given, pickOptions, rawInputs, readOptions, shape } from "@scorecard/runtime";
import { deriveColumns, markSamples, predictorsOf, type RowAccount } from "@scorecard/sample";
import { type StepListener, type StepwiseResult, selectVariables } from "@scorecard/stepwise";
import { stepwiseFields } from "@scorecard/stepwise/parts";
import type { Column, Table } from "@scorecard/table";
import type { Data, JobContext } from "./data/data";
import { type DataOptions, dataFields } from "./data/options";
import { readRows } from "./data/read";
import { type Accounted, accounted, noteRows, samplesOf } from "./data/samples";

export const regressFields = {
  ...dataFields,
  ...regressionFields,
  bad: dataFields.bad,
  observation: shape.flag("Give intervals for one new observation, and not for the mean.", { default: false }),
};

export const selectionFields = { ...dataFields, ...stepwiseFields, bad: dataFields.bad };

/**
 * The training rows as a table, with the options that then name its columns. A target stays as it is unless outcomes
 * are listed, since least squares takes any numbers.
 */
async function readDesign(
  data: Data,
  options: DataOptions & Pick<Given<typeof regressionFields>, "dropGaps" | "precision" | "offset">,
  context: JobContext,
  unread: readonly string[] = [],
): Promise<{ table: Table; roles: { bad: string | undefined; exclude: string[] }; account: RowAccount }> {
  const { target, weight, frequency, dropGaps, precision, offset } = options;
  const isListed = (options.bad ?? options.good) !== undefined;
  // The regression itself leaves out, and counts, the rows with no weight.
  const lenient = dropGaps && { weight: undefined, dropUnlabelled: isListed || options.dropUnlabelled };
  const read = await readRows(data, { ...options, exclude: [...(options.exclude ?? []), ...unread] }, context);
  const drawn = samplesOf(
    read,
    { ...options, ...lenient, markOnly: true },
    { outcome: isListed ? "required" : "optional" },
  );
  const samples = await markSamples(drawn, options, context);
  noteRows(samples, context);
  const { columns, ...rows } = predictorsOf(samples.training, samples, target, weight, frequency, precision, offset);
  const bad = isListed ? rows.target.bad : undefined;
  const recoded = (column: Column): Column => {
    const { name } = column;
    if (name === frequency && rows.weights) return { name, type: "number", values: rows.weights.values };
    if (name === target && rows.shares) return { name, type: "number", values: rows.shares.values };
    if (name !== target || bad === undefined) return column;
    return { name, type: "category", codes: Int32Array.from(rows.bad), levels: [`not ${bad}`, bad] };
  };
  return {
    table: { rows: rows.rows, origin: rows.origin, columns: columns.map(recoded) },
    roles: { bad, exclude: [] },
    account: samples,
  };
}

/** Regresses the target on all other columns, and gives an interval for every row of `predict`. */
export async function regressTable(
  data: Data,
  { predict, ...options }: Given<typeof regressFields> & { readonly predict?: Data },
  context: JobContext = {},
): Promise<{ fit: Accounted<Regression>; predictions?: Intervals }> {
  const settings = readOptions(regressFields, options);
  const { table, roles, account } = await readDesign(data, options, context);
  const model = {
    ...pickOptions(regressionFields, settings),
    ...roles,
    covariance: settings.covariance || Boolean(predict),
  };
  const fit = accounted(await fitRegression(table, model, context), account);
  if (!predict) return { fit };
  const layout = { ...pickOptions(readFields, options), skipLines: [], asText: [], asNumber: [] };
  const used = [...fit.inputs, ...(fit.offset === undefined ? [] : [{ column: fit.offset, type: "number" } as const])];
  const inputs = rawInputs(
    used.map(({ column, type }) => ({ name: column, type })),
    account.derived,
  );
  const rows = await readRows(predict, layout, context, {
    inputs: inputs.filter(({ type }) => type !== "date"),
    columns: inputs.map(({ name }) => name),
  });
  return {
    fit,
    predictions: predictIntervals(fit, deriveColumns(rows, account.derived).table, {
      observation: settings.observation,
    }),
  };
}

/** Stepwise selection among all the columns of a table but its target. */
export async function selectColumns(
  data: Data,
  options: Given<typeof selectionFields>,
  context: JobContext & StepListener = {},
): Promise<Accounted<StepwiseResult>> {
  const settings = readOptions(selectionFields, options);
  const { table, roles, account } = await readDesign(data, options, context, settings.bar);
  return accounted(
    await selectVariables(table, { ...pickOptions(stepwiseFields, settings), ...roles }, context),
    account,
  );
}
