// The columns that hold an applicant's age, in years or in bands of text such as 25-34 and 65+.
import { spansOf } from "@scorecard/import";
import { holdsAges, mayBeAge, type Source } from "@scorecard/sample";
import { rowsAt } from "@scorecard/woe/parts";

/** The age from which an applicant is elderly. */
export const ELDERLY = 62;

/** An age or a band of ages. A band such as 55-64 holds both young and elderly applicants. */
export interface AgeBand {
  readonly value: number | string;
  readonly hasYoung: boolean;
  readonly hasElderly: boolean;
}

export interface AgeColumn {
  readonly name: string;
  /** Only in a column of text. */
  readonly bands?: readonly AgeBand[];
}

/** Those of some labels that name ranges. */
function ageBands(labels: readonly string[]): AgeBand[] {
  const spans = spansOf(labels);
  return labels.flatMap((value, i) => {
    const { low, high } = spans[i] ?? {};
    if (!low || !high) return [];
    // Ages are completed years, so "over 61" starts at 62.
    const least = low.closed === false ? Math.floor(low.value) + 1 : low.value;
    const most = high.closed === false ? Math.ceil(high.value) - 1 : high.value;
    return { value, hasYoung: least < ELDERLY, hasElderly: most >= ELDERLY };
  });
}

/** Those of some columns that hold an applicant's age. It makes no pass unless a name suggests one. */
export async function ageColumns(
  source: Source,
  columns: readonly string[],
  { ageColumn }: { readonly ageColumn?: unknown },
): Promise<AgeColumn[]> {
  const names = [...new Set(columns)].filter((name) => (ageColumn ? name === ageColumn : mayBeAge(name)));
  const counts = names.length > 0 ? await source.counts(names.map((column) => ({ column, plan: {} }))) : [];
  return names.flatMap((name, c): AgeColumn[] => {
    const found = counts[c];
    if (!ageColumn && !holdsAges(name, found)) return [];
    if (found.type === "number") return [{ name }];
    const bands = ageBands(found.levels.filter((_, level) => rowsAt(found.tally, level) > 0));
    return bands.length > 1 ? [{ name, bands }] : [];
  });
}
