// Results as the columns of a table, which is how SQL, PMML and SAS give them.
import {
  type Card,
  hasReasonCodes,
  OptionError,
  optionName,
  policyResults,
  quote,
  type Scored,
} from "@scorecard/runtime";
import type { Field, Language } from "@scorecard/sql/parts";
import { cardLogic, type LogicOptions } from "./card";

const FLAG_SEPARATOR = "; ";
const LONGEST_FLAGS = 30_000;

/** A row's result by the names of its columns. A column that does not apply is a missing value. */
export type ResultRow = Readonly<Record<string, number | string | null | undefined>>;

const numbered = <T>(stem: string, items: readonly T[] = []): [string, T][] =>
  items.map((item, r) => [`${stem}_${r + 1}`, item]);

const reasonColumns = <T>({
  reasons,
  reasonCodes,
}: {
  reasons?: readonly T[];
  reasonCodes?: readonly T[];
}): [string, T][] => [...numbered("reason", reasons), ...numbered("reason_code", reasonCodes)];

/** The columns of a result, in order. */
export function outputNames({ policy, variables, segments }: Card, most: number): string[] {
  const reasons = Array.from({ length: most });
  const ranked = reasonColumns({ reasons, reasonCodes: hasReasonCodes(variables) ? reasons : [] });
  return [
    "score",
    "probability",
    ...(segments ? ["segment"] : []),
    ...policyResults(policy),
    "flags",
    ...ranked.map(([name]) => name),
  ];
}

export function resultRow(scored: Scored): ResultRow {
  const { reasons: _, reasonCodes: __, explanation: ___, flags, ...values } = scored;
  return { ...values, flags: flags.join(FLAG_SEPARATOR), ...Object.fromEntries(reasonColumns(scored)) };
}

/** The code of each of `outputNames`. */
export function outputColumns(language: Language, card: Card, options: LogicOptions): Field[] {
  const results = cardLogic(language, card, { ...options, flagPrefix: FLAG_SEPARATOR });
  const { values, flags } = results;
  const all = flags.length > 1 ? language.apply("concat", ...flags) : flags[0];
  const joinedFlags = all ? language.substring(all, FLAG_SEPARATOR.length, LONGEST_FLAGS) : language.text("");
  const texts = [["flags", joinedFlags], ...reasonColumns(results)];
  return [...values, ...texts.map(([name, expression]): Field => ({ name, type: "string", expression }))];
}

export function checkKept(keep: readonly string[], outputs: readonly Field[]): void {
  const clash = keep.find((name) => outputs.some((output) => output.name === name.toLowerCase()));
  if (clash === undefined) return;
  const message = `${optionName("keep")} cannot copy ${quote(clash)}, since the result has a column of that name.`;
  throw new OptionError(message, "keep");
}
