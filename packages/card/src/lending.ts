// What `fit` and `validate` both find out about lending on a card.
import {
  appliedRules,
  type Card,
  cardInputs,
  OptionError,
  optionName,
  pickOptions,
  quote,
  testedColumns,
} from "@scorecard/runtime";
import { memorySource, type Source } from "@scorecard/sample";
import type { Sample } from "@scorecard/table";
import {
  bookOf,
  type CutoffRow,
  type Decision,
  decisionsOf,
  inMoney,
  lendingFields,
  type Pricing,
  ruleRangesOf,
} from "@scorecard/validation";
import type { JobContext } from "./data/data";
import type { Opened } from "./data/source";

/** Labelled rows with all their columns, those that no model may learn from included. */
export interface WholeRows {
  readonly source: Source;
  readonly sample?: Sample;
}

export const wholeTraining = ({ training, samples }: Opened, context: JobContext): WholeRows => ({
  source: samples ? memorySource(samples.training, context) : training,
  sample: samples?.training,
});

export const ruleColumns = (card: Card): string[] => testedColumns(appliedRules(card));

type Named = readonly { readonly name: string }[];

/** A column that the card's rules read and the rows lack. `hidden` are columns that the source does not describe. */
async function absentRuleColumn(card: Card, { source, sample }: WholeRows, hidden: Named): Promise<string | undefined> {
  const columns = sample?.columns ?? [...(await source.describe()).columns, ...hidden];
  return ruleColumns(card).find((column) => !columns.some(({ name }) => name === column));
}

/** The card, without its rules if the rows lack a column of theirs. */
export async function withReadableRules(card: Card, rows: WholeRows, hidden: Named = []): Promise<Card> {
  if ((await absentRuleColumn(card, rows, hidden)) === undefined) return card;
  return { ...card, policy: { ...card.policy, decline: undefined, refer: undefined } };
}

/** The ranges of a card's rules, widened to later rows. They stay as they are if the rows lack a column of the rules. */
export async function widenedRuleRanges(card: Card, { source, sample }: WholeRows): Promise<Card["ruleRanges"]> {
  const { columns } = sample ?? (await source.describe());
  const inputs = cardInputs({ ...card, variables: [] });
  if (!inputs.every((input) => columns.some(({ name }) => name === input.name))) return card.ruleRanges;
  return ruleRangesOf(card, source);
}

/** A sample's cut-offs in money, and what the whole policy does with it. */
export async function lendingFigures(
  card: Card,
  { source, sample }: WholeRows,
  cutoffs: readonly CutoffRow[],
  pricing: Pricing,
  hidden: Named = [],
): Promise<{ cutoffs: readonly CutoffRow[]; decisions?: readonly Decision[]; notes: string[] }> {
  if (card.target?.outcome === "share") return { cutoffs, notes: [] };
  const book = await bookOf(source, sample, pricing);
  const absent = await absentRuleColumn(card, { source, sample }, hidden);
  return {
    cutoffs: await inMoney(card, book, cutoffs, pricing),
    decisions: absent === undefined ? await decisionsOf(card, book, pricing) : undefined,
    notes:
      absent === undefined ? [] : [`The policy's decisions were not counted, since ${quote(absent)} was not read.`],
  };
}

/** A card for a share has no goods and bads to approve or price. */
export function refuseLendingForShare({ target }: Card, options: object): void {
  const [key] = Object.entries(pickOptions(lendingFields, options)).find(([, value]) => value !== undefined) ?? [];
  if (key && target?.outcome === "share")
    throw new OptionError(`${optionName(key)} needs an outcome of good or bad, and this one is a share.`, key);
}
