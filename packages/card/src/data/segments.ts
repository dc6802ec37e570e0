import type { CardSettings } from "@scorecard/fit";
import { InputError, optionName, quote, testedColumns } from "@scorecard/runtime";
import { inColumnTypes, type RowAccount, type Samples, unmatchedValues } from "@scorecard/sample";

type Segments = CardSettings["segments"];

/** An excluded column may still decide the segment. It is then read and screened, and each segment's card excludes it. */
export function withSegmentColumns<O extends { readonly exclude?: readonly string[]; readonly segments?: Segments }>(
  options: O,
): O {
  const { exclude = [], segments } = options;
  const moved = exclude.filter((name) => testedColumns(segments).includes(name));
  if (moved.length === 0) return options;
  return {
    ...options,
    exclude: exclude.filter((name) => !moved.includes(name)),
    segments: segments?.map((segment) => ({
      ...segment,
      exclude: [...new Set([...(segment.exclude ?? []), ...moved])],
    })),
  };
}

/** A segment changes the score, so it may not test a column that a card may not use. Gives the listed values that no row has. */
export function checkSegments(segments: Segments, { barred }: RowAccount, samples?: Samples): string[] {
  const refused = barred.find(({ name }) => testedColumns(segments).includes(name));
  if (refused) {
    const advice = refused.unsafe
      ? ` If it is lawful and known at the time of applying, name it in ${optionName("allow")}.`
      : "";
    throw new InputError(
      `Segments cannot test ${quote(refused.name)}, which is left out as ${refused.reason}.${advice}`,
      "segments",
    );
  }
  if (!samples || !segments) return [];
  const rules = segments.map(({ name, when = [] }) => ({ reason: name, when }));
  return unmatchedValues(samples.training, inColumnTypes(samples.training, rules));
}
