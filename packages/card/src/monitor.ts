import { type Card, type Given, pickOptions, readOptions, withGuardedFormulas } from "@scorecard/runtime";
import * as validation from "@scorecard/validation";
import type { Data, JobContext } from "./data/data";
import { laterFields } from "./data/options";
import { type Accounted, accounted, noteRows } from "./data/samples";
import { type Opened, withSource } from "./data/source";

const { bad: _bad, good: _good, outcome: _outcome, clip: _clip, ...unlabelledFields } = laterFields;

export const monitorFields = { ...validation.monitorFields, ...unlabelledFields };

/** How far new rows have drifted from a card's development rows, or from those of `baseline`. It needs no outcome. */
export async function monitorCard(
  stored: Card,
  data: Data,
  { baseline, ...options }: Given<typeof monitorFields> & { readonly baseline?: Data } = {},
  context: JobContext = {},
): Promise<Accounted<validation.Monitoring>> {
  readOptions(monitorFields, options);
  const card = withGuardedFormulas(stored);
  const later = { card: { ...card, policy: undefined }, columns: [options.by], outcome: "unused" } as const;
  const against = (before?: Opened) => {
    const use = async ({ training, account }: Opened) => {
      noteRows(account, context);
      context.onProgress?.({ stage: "Measuring drift", done: 0, total: 1 });
      const settings = pickOptions(validation.monitorFields, options);
      return accounted(await validation.monitorCard(card, training, settings, before?.training), account);
    };
    if (before) noteRows(before.account, { onNote: (note) => context.onNote?.(`In the baseline: ${note}`) });
    return withSource(data, options, context, use, later);
  };
  return baseline ? withSource(baseline, options, context, against, later) : against();
}
