// The columns that challengers lean on and the card does not use. A tree's own gains flatter columns with many
// values, so they only nominate: a column counts when shuffling it costs AUC on rows that the model has not seen.
import {
  type Dataset,
  type Model,
  meanOf,
  permutationImportanceAsync,
  stratifiedSplit,
  takeDataset,
} from "@scorecard/ensemble";
import { type Context, studentTail, sum } from "@scorecard/numerics";

const NOMINEES = 10;
const MAX_ROWS = 20_000;
/** Shuffles in all, over the folds. */
const SHUFFLES = 5;
const MIN_LOSS = 0.001;

export interface Lacking {
  readonly name: string;
  /** The most AUC that any challenger loses without it. */
  readonly aucLoss: number;
  /** What each challenger that relies on it loses, most first. */
  readonly models: { readonly name: string; readonly aucLoss: number }[];
}

/** For one challenger and fold, what each nominee cost in each shuffle. */
export type Losses = ReadonlyMap<string, readonly number[]>;

export async function lossesOf(
  model: Model,
  test: Dataset,
  inCard: ReadonlySet<string>,
  { folds, seed }: { folds: number; seed: number },
  context: Context,
): Promise<Losses> {
  const nominees = model.importance.filter(({ name, share }) => share > 0 && !inCard.has(name)).slice(0, NOMINEES);
  if (nominees.length === 0) return new Map();
  const rows =
    test.rows > MAX_ROWS
      ? takeDataset(test, stratifiedSplit(test.labels, { share: MAX_ROWS / test.rows, seed }).test)
      : test;
  const options = { columns: nominees.map(({ name }) => name), repeats: Math.ceil(SHUFFLES / folds), seed };
  const found = await permutationImportanceAsync(model, rows, options, context);
  return new Map(found.map(({ name, losses }) => [name, losses]));
}

/** A mean loss that is large enough to matter, and above 0 in a one-sided t-test at 5%. */
function isReal(losses: readonly number[]): boolean {
  const mean = meanOf(losses);
  const error = Math.sqrt(sum(losses.map((loss) => (loss - mean) ** 2)) / (losses.length - 1) / losses.length);
  return mean >= MIN_LOSS && (error === 0 || studentTail(mean / error, losses.length - 1) < 0.05);
}

/** Sums up each challenger's losses on each fold. A column that a fold did not nominate lost nothing there. */
export function lackingOf(byModel: readonly { name: string; folds: readonly Losses[] }[]): Lacking[] {
  const columns = new Set(byModel.flatMap(({ folds }) => folds.flatMap((losses) => [...losses.keys()])));
  const lacking = [...columns].flatMap((column) => {
    const models = byModel.flatMap(({ name, folds }) => {
      const losses =
        folds.length > 1 ? folds.map((fold) => meanOf(fold.get(column) ?? [0])) : (folds[0].get(column) ?? [0]);
      return isReal(losses) ? [{ name, aucLoss: meanOf(losses) }] : [];
    });
    models.sort((a, b) => b.aucLoss - a.aucLoss);
    return models.length > 0 ? [{ name: column, aucLoss: models[0].aucLoss, models }] : [];
  });
  return lacking.sort((a, b) => b.aucLoss - a.aucLoss);
}
