// The formulas that are worth trying, judged by the columns' names and values alone.
import { wholeWords } from "@scorecard/table";
import type { Operand } from "./operand";

/** Two columns can be added or subtracted if their sizes are within this factor. */
const COMPARABLE = 10;
/** A denominator is negative in at most this share of the rows, and negative or zero in at most that. */
const [MOST_NEGATIVE, MOST_UNDEFINED] = [0.05, 0.3];
const [FEWEST_IN_SERIES, MOST_IN_SUMMARY] = [3, 24];
const LEAST_MISSING = 0.01;
/** Numbered columns with such names are no series, and share no meaning. */
const PLACEHOLDER = /^(.?|\d+|var|variable|attr|attribute|feat|feature|col|column|field)$/;
const DENOMINATORS = ["income", "salary", "limit", "value", "total", "assets", "revenue", "turnover"];
/** Names of money, which may be too small to be known by its size, and of what an amount is spread over. */
const BESIDE_AMOUNT = wholeWords(
  `amounts? amt balances? bal payments? pmt instal+ments? annuity rent debts? expenses? costs? price fees? savings
  ${DENOMINATORS.join(" ")} term duration tenor maturity depend[ae]nts children household members employees`,
);

export interface Candidate {
  readonly name: string;
  readonly formula: string;
  /** Whether an analyst might have proposed it: its columns are of one kind, or their names share a word. */
  readonly isNatural: boolean;
}

export interface PairCandidate extends Candidate {
  /** Its value from those of the pair's first and second column. */
  readonly of: (first: number, second: number) => number;
}

const BARE_NAME = /^(?!(and|or|true|false|null|this)$)[a-z_]\w*$/i;

const spelled = ({ name }: Operand): string => (BARE_NAME.test(name) ? name : `\`${name.replaceAll("`", "``")}\``);
const meaningful = ({ words }: Operand): string[] => words.filter((word) => !PLACEHOLDER.test(word));
const areComparable = (a: Operand, b: Operand): boolean =>
  Math.max(a.size, b.size) <= COMPARABLE * Math.min(a.size, b.size);

/** Whether a column suits the denominator better than another: it is zero less often, or named so, or else larger. */
function dividesBetter(a: Operand, b: Operand): boolean {
  const undefinedIn = (each: Operand): number => Math.round(20 * (each.zero + each.negative));
  const named = (each: Operand): number => Number(each.words.some((word) => DENOMINATORS.includes(word)));
  return (undefinedIn(b) - undefinedIn(a) || named(a) - named(b) || a.size - b.size) > 0;
}

/**
 * Whether two columns that are not of one kind may still have a ratio with a meaning: an amount and money, a term or a
 * number of people. Columns whose names say nothing cannot be judged, and pass.
 */
function mayHaveMeaning(a: Operand, b: Operand): boolean {
  const isNamed = ({ words }: Operand): boolean => BESIDE_AMOUNT.test(words.join(" "));
  const isUnnamed = (each: Operand): boolean => meaningful(each).length === 0;
  return isUnnamed(a) || isUnnamed(b) || [a, b].every((each) => each.kind === "amount" || isNamed(each));
}

/** The ratio and the difference of two columns, where each makes sense. */
export function pairCandidates(first: Operand, second: Operand): PairCandidate[] {
  const isNatural =
    (first.kind === second.kind && first.kind !== "other") ||
    meaningful(first).some((word) => second.words.includes(word));
  if (!isNatural && !mayHaveMeaning(first, second)) return [];
  const candidate = (sign: "/" | "-", isSwapped: boolean): PairCandidate => {
    const [left, right] = isSwapped ? [second, first] : [first, second];
    const apply = (a: number, b: number): number => (sign === "/" ? a / b : a - b);
    return {
      name: `${left.name} ${sign} ${right.name}`,
      formula: `${spelled(left)} ${sign} ${spelled(right)}`,
      isNatural,
      of: isSwapped ? (a, b) => apply(b, a) : apply,
    };
  };
  const denominator = dividesBetter(first, second) ? first : second;
  const divides = denominator.negative <= MOST_NEGATIVE && denominator.negative + denominator.zero <= MOST_UNDEFINED;
  const subtracts = areComparable(first, second);
  return [
    ...(divides ? [candidate("/", denominator === first)] : []),
    ...(subtracts ? [candidate("-", second.size > first.size)] : []),
  ];
}

/** Columns whose names differ only in their numbers and whose values are alike, such as those of several months. */
function seriesIn(operands: readonly Operand[]): Operand[][] {
  const stem = ({ name }: Operand): string => name.replace(/\d+/g, "#");
  const named = operands.filter((operand) => meaningful(operand).length > 0);
  return [...new Set(named.map(stem))]
    .map((each) => named.filter((operand) => stem(operand) === each))
    .filter((series) => series.length >= FEWEST_IN_SERIES && series.length <= MOST_IN_SUMMARY)
    .filter((series) => series.every((operand) => areComparable(operand, series[0])));
}

/** The greatest, the least, the sum and the count of positive values of each series, and the count of missing values. */
export function summaryCandidates(operands: readonly Operand[]): Candidate[] {
  const summary = (name: string, formula: string): Candidate => ({ name, formula, isNatural: true });
  const added = (columns: readonly Operand[], term: (column: string) => string): string =>
    columns.map(spelled).map(term).join(" + ");
  const ofSeries = seriesIn(operands).flatMap((series) => {
    const span = `${series[0].name} to ${series.at(-1)?.name}`;
    return [
      ...["max", "min"].map((extreme) =>
        summary(`${extreme} of ${span}`, `${extreme}(${series.map(spelled).join(", ")})`),
      ),
      summary(`sum of ${span}`, added(series, String)),
      summary(
        `count above 0 of ${span}`,
        added(series, (column) => `(${column} > 0)`),
      ),
    ];
  });
  const incomplete = operands.filter(({ missing }) => missing >= LEAST_MISSING).slice(0, MOST_IN_SUMMARY);
  const missing = summary(
    `missing values in ${incomplete.length} columns`,
    added(incomplete, (column) => `missing(${column})`),
  );
  return [...ofSeries, ...(incomplete.length >= FEWEST_IN_SERIES ? [missing] : [])];
}
