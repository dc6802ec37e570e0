import { counted, InputError, optionName, quote } from "@scorecard/runtime";
import {
  assignOtherRoles,
  columnOf,
  markersFor,
  outcomeKey,
  outcomeTest,
  rowsWhere,
  type Table,
  takeRows,
} from "@scorecard/table";
import type { Definition, RowRule } from "./options";
import { ruleTest } from "./rules";

/** One line of the account of every row that was read. A frequency counts as that many rows. */
export interface WaterfallStep {
  readonly kind: "read" | "excluded" | "indeterminate" | "held back";
  readonly step: string;
  readonly removed: number;
  readonly left: number;
}

export type Waterfall = readonly WaterfallStep[];

/** The waterfall with one more step, after which `left` rows remain. */
export const withStep = (waterfall: Waterfall, kind: WaterfallStep["kind"], step: string, left: number): Waterfall => [
  ...waterfall,
  { kind, step, removed: (waterfall.at(-1)?.left ?? left) - left, left },
];

/** A step in words, if it took any rows out. */
export const stepNote = ({ kind, step, removed }: WaterfallStep): string | undefined =>
  removed > 0 ? `${kind === "held back" ? "Held back" : "Left out"} ${counted(removed, "row")}: ${step}.` : undefined;

/** A step that takes out the rows that pass its test. */
export interface Filter extends Pick<WaterfallStep, "kind" | "step"> {
  readonly removes: (row: number) => boolean;
}

/** A step of a definition that takes rows out: those of a rule, of an outcome or of none, or else of weight 0. */
export interface Removal extends Pick<WaterfallStep, "kind" | "step"> {
  readonly rule?: RowRule;
  readonly outcome?: string | null;
}

/** The steps in order. The last is shown only if a row has a weight of 0. */
export function removalsOf(definition: Definition): Removal[] {
  const { exclusions = [], indeterminate = [], target, dropUnlabelled, dropOutcomes = [], weight } = definition;
  const outcomes = target === undefined ? [] : [...(dropUnlabelled ? [null] : []), ...dropOutcomes.map(outcomeKey)];
  return [
    ...exclusions.map((rule): Removal => ({ kind: "excluded", step: rule.reason, rule })),
    ...indeterminate.map((rule): Removal => ({ kind: "indeterminate", step: rule.reason, rule })),
    ...outcomes.map(
      (outcome): Removal =>
        outcome === null
          ? { kind: "excluded", step: "No outcome", outcome }
          : { kind: "indeterminate", step: `The outcome ${outcome}`, outcome },
    ),
    ...(weight === undefined ? [] : [{ kind: "excluded", step: "A weight of 0" } as const]),
  ];
}

/**
 * New loans have no outcome yet, and the few that do are no sample of them. So a job that needs no outcome keeps rows
 * whatever their outcome, if the steps on outcomes would take out most of them. This gives the note that says so.
 */
export const recentLoansNote = (dropped: number, loans: number): string | undefined =>
  dropped > loans / 2 ? "The model's rule on outcomes was not applied: most of these loans have none yet." : undefined;

/** The waterfall after a step that leaves `left` loans. It refuses a step that leaves no row. */
export function afterRemoval(
  waterfall: Waterfall,
  { kind, step, rule, outcome }: Removal,
  left: number,
  isEmpty: boolean,
): Waterfall {
  if (isEmpty) {
    const ofRule = rule && (kind === "excluded" ? "exclusions" : "indeterminate");
    const key = outcome === undefined ? ofRule : outcome === null ? "dropUnlabelled" : "dropOutcomes";
    const remedy = key ? ` It comes from ${optionName(key)}, which you can replace for these rows.` : "";
    throw new InputError(`The step ${quote(step)} of the definition leaves no rows.${remedy}`, key);
  }
  return withStep(waterfall, kind, step, left);
}

export const absentOutcome = ({ step }: Removal): string =>
  `${step} is listed under ${optionName("dropOutcomes")}, but no row has it.`;

/** The outcome that a listed one has in a column that was read with `missingValues`: for ? or NA, that is none. */
export const outcomeAsRead = (key: string | null, missingValues: readonly string[] = markersFor(0)): string | null =>
  key !== null && missingValues.map(outcomeKey).includes(key) ? null : key;

function droppedTest(table: Table, target: string, key: string | null): Filter["removes"] {
  const column = columnOf(table, target, { option: "target" });
  return outcomeTest(column, outcomeAsRead(key, column.type === "category" ? column.missingValues : undefined));
}

export interface Population {
  readonly table: Table;
  readonly waterfall: Waterfall;
  /** The outcomes under `dropOutcomes` that no row has, or that the steps on outcomes were skipped. */
  readonly warnings: readonly string[];
}

/**
 * The rows that count: those that no rule takes out, with an outcome that is wanted and a weight above 0, less those
 * of `further` steps. A row is counted under the first step that takes it out.
 */
export function populationOf(
  table: Table,
  definition: Definition,
  further: readonly Filter[] = [],
  mayBeRecent = false,
): Population {
  const { target, weight, frequency } = definition;
  const column = assignOtherRoles(table, { weight, frequency }).weights?.column;
  const values = column?.type === "number" ? column.values : undefined;
  const sizeOf = (rows: Int32Array): number =>
    values && frequency !== undefined ? rows.reduce((size, row) => size + (values[row] || 0), 0) : rows.length;
  const filters = removalsOf(definition).flatMap((removal): (Removal & Filter)[] => {
    const { rule, outcome } = removal;
    if (rule) return [{ ...removal, removes: ruleTest(table, rule) }];
    if (outcome !== undefined) return [{ ...removal, removes: droppedTest(table, target as string, outcome) }];
    return values?.includes(0) ? [{ ...removal, removes: (row) => values[row] === 0 }] : [];
  });

  if (filters.length + further.length === 0 && frequency === undefined)
    return { table, waterfall: withStep([], "read", "Rows read", table.rows), warnings: [] };
  const all = rowsWhere(table.rows, () => true);
  const byOutcome = filters.filter(({ outcome }) => outcome !== undefined);
  const dropped = (): number => sizeOf(all.filter((row) => byOutcome.some(({ removes }) => removes(row))));
  const note = mayBeRecent && byOutcome.length > 0 && recentLoansNote(dropped(), sizeOf(all));
  if (note) {
    const population = populationOf(table, { ...definition, target: undefined }, further);
    return { ...population, warnings: [note] };
  }
  let [kept, waterfall] = [all, withStep([], "read", "Rows read", sizeOf(all))];
  for (const filter of [...filters, ...further]) {
    kept = kept.filter((row) => !filter.removes(row));
    waterfall = afterRemoval(waterfall, filter, sizeOf(kept), kept.length === 0 && table.rows > 0);
  }
  const warnings = filters
    .filter(({ outcome, removes }) => typeof outcome === "string" && !all.some(removes))
    .map(absentOutcome);
  return { table: kept.length === table.rows ? table : takeRows(table, kept), waterfall, warnings };
}
