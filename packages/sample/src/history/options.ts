import { shape, type Values } from "@scorecard/runtime";
import { PERIOD_LENGTHS } from "../periods";

/** From the first cohort to the last period. Vintage curves grow with its square. */
export const MOST_PERIODS = 4000;

const optionalText = (description: string) => shape.optional(shape.text(description));
const names = (description: string) => shape.list(description, shape.text("A column."), { default: [] });
const periods = (description: string, more?: { default: number }) =>
  shape.integer(description, { minimum: 1, maximum: MOST_PERIODS, ...more });

/** The options that say how a history is laid out, what bad means, and which characteristics to build. */
export const historyFields = {
  id: optionalText("The column of account IDs. A wide table needs none."),
  period: optionalText("The column of periods: dates or whole numbers. Leave it out for a wide table."),
  status: shape.text("The column of statuses. For a wide table, its columns from the oldest: A,B,C or A..C."),
  order: shape.optional(
    shape.list("The statuses from best to worst, if any is a word.", shape.text("A status."), { minItems: 2 }),
  ),
  every: shape.optional(shape.choice("The length of a period, for dates. Default: detected.", PERIOD_LENGTHS)),
  missingStatus: optionalText("The status that a missing value stands for, or skip for a period with no status."),
  opened: optionalText("The column of each account's opening period, in either table. Default: its first row."),
  badFrom: optionalText("The mildest status that is bad. Without it, one is proposed."),
  indeterminateFrom: optionalText("The mildest status that is no longer good."),
  lateFrom: optionalText("The mildest status that is late, for cures and characteristics. Default: the first above 0."),
  window: shape.optional(periods("The periods over which an account is judged. Without it, one is proposed.")),
  keep: names("Columns of the history to copy. Each must have one value for each account."),
  observe: shape.list(
    "Observation points for a behavioural card. The last period, or latest, gives today's accounts.",
    shape.text("A period."),
    { default: [] },
  ),
  lookback: shape.list("The periods that characteristics look back over.", periods("A number of periods."), {
    default: [3, 6, 12],
    minItems: 1,
  }),
  amounts: names("Columns whose mean, maximum and trend are characteristics. For a wide table, a range A..C each."),
  probation: periods("Leave out accounts that were bad in this many periods up to the observation point.", {
    default: 1,
  }),
};

export type HistoryOptions = Values<typeof historyFields>;

/** What the user should know of a history. A warning is of something that may make the outcomes wrong. */
export interface Remarks {
  readonly notes: string[];
  readonly warnings: string[];
}
