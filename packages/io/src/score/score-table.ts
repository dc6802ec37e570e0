import { allocate, type Context, INLINE } from "@scorecard/numerics";
import {
  type BatchCheck,
  type Given,
  type Input,
  InputError,
  optionName,
  pickOptions,
  readEnvelope,
  readOptions,
} from "@scorecard/runtime";
import { openTable } from "../formats/open";
import { iterate, utf8 } from "../input/bytes";
import { layoutFields, type ReadPlan, readSettings } from "../input/options";
import { columnFinder, type Part, THREADED_BYTES, textBytes } from "../input/raw-table";
import { addTotals, endsInSum, type Totals, totalsError } from "../input/totals";
import { defaultStyle } from "../parse/decimal-mark";
import { type Bytes, chunksOf } from "../read/read-table";
import { assemble } from "../write/assemble";
import type { Encoded } from "../write/encode";
import type { Heading } from "../write/formats";
import { type ColumnReader, marksIn } from "./cells";
import { addCounts, noCounts, type ScoreCounts, type ScoreSummary, summarise } from "./counts";
import { type ScoreFileOptions, scoreFields } from "./options";
import type { Output } from "./outputs";
import { type Job, type ScoredPart, type ScoringTask, scoreCardPart } from "./task";

export interface ScoreTableOptions extends ScoreFileOptions, Pick<ReadPlan, "name" | "memory"> {
  /** How a model that is not a card is scored; see `scoringTask`. */
  readonly task?: ScoringTask;
}

export interface Scoring {
  /** The output. Rows are read and scored as it is consumed, so it is good only if it ends without an error. */
  readonly bytes: AsyncIterable<Uint8Array>;
  /** Complete once `bytes` has ended. */
  readonly tally: Readonly<ScoreCounts>;
  /** What was passed over. Complete once `bytes` has ended. */
  readonly notes: readonly string[];
  /** What to tell the user once `bytes` has ended. It throws if a score differs from the `reconcile` column. */
  summary(): ScoreSummary;
}

let runs = 0;

/**
 * A kept column that has the name of an added one, as an earlier `score` does, gets `input_` in front. It has a
 * type only if the model reads it as a number.
 */
function headingsOf(keep: readonly string[], inputs: readonly Input[], outputs: readonly Output[]): Heading[] {
  const taken = new Set([...keep, ...outputs.map((output) => output.name)]);
  const kept = keep.map((column): Heading => {
    let name = column;
    if (outputs.some((output) => output.name === column)) while (taken.has(name)) name = `input_${name}`;
    const isNumber = inputs.some((input) => input.name === column && input.type === "number");
    return { name, type: isNumber ? "number" : undefined };
  });
  return [...kept, ...outputs.map(({ name, type }) => ({ name, type }))];
}

/**
 * Scores each window while the one before it finishes, so that no thread waits for reading or writing. The batch is
 * judged as a whole before its last window, since a sorted file may begin with many rows that look changed.
 */
async function* scoreWindows(
  windows: AsyncIterable<Part[]>,
  task: ScoringTask,
  job: Job,
  { tally, notes, check }: { tally: ScoreCounts; notes: string[]; check?: BatchCheck },
  { pool = INLINE, signal, onProgress }: Context,
): AsyncGenerator<Encoded[]> {
  const sums: Totals[] = [];
  let lastLine = 0;
  let checked: Float64Array | undefined;
  const finish = async (scoring: Promise<ScoredPart[]>): Promise<Encoded[]> => {
    const parts = await scoring;
    for (const part of parts) {
      addCounts(tally, part.tally);
      for (const [i, own] of part.sums.entries()) if (own) sums[i] = addTotals(sums[i], own);
      notes.push(...(part.notes ?? []));
      checked = part.checked?.map((count, i) => count + (checked?.[i] ?? 0));
      lastLine = part.lastLine ?? lastLine;
    }
    onProgress?.({ stage: `Scored ${tally.rows} rows`, done: 0, total: 1 });
    return parts.map((part) => part.encoded);
  };
  let earlier: Promise<ScoredPart[]> | undefined;
  let bytes = 0;
  for await (const parts of windows) {
    bytes += textBytes(parts);
    const scoring = (bytes > THREADED_BYTES ? pool : INLINE).map(task, { job, parts }, parts.length, { signal });
    // A failure is thrown when its turn comes, so that the earliest line is the one reported.
    scoring.catch(() => {});
    if (earlier) yield await finish(earlier);
    earlier = scoring;
  }
  const last = earlier ? await finish(earlier) : [];
  const summed = sums.findIndex((each) => each && endsInSum(each));
  if (summed >= 0) throw totalsError(job.layout, lastLine, job.readers[summed].name);
  if (check && checked) tally.changes = check.changes(checked);
  // Nobody lends on the scores of a reconciliation, and its rows may be test cases at the edges of the bins.
  if (tally.changes.length > 0 && job.onChange === "stop" && !job.reconcile) {
    const remedy = `To score the batch as it is, give ${optionName("onChange")} warn.`;
    throw new InputError([...tally.changes, remedy].join(" "), "onChange");
  }
  onProgress?.({ stage: "Writing", done: 0, total: 1 });
  yield last;
}

/** Scores a table in any format with a saved model, a row out for each row in. Text, Parquet and SAS are streamed. */
export async function scoreTable(
  saved: string,
  data: Bytes,
  { name, memory, task = scoreCardPart, ...given }: ScoreTableOptions = {},
  context: Context = {},
): Promise<Scoring> {
  const options = readOptions(scoreFields, given);
  const { reconcile, format = "csv" } = options;
  const keep = [...new Set(options.keep)];
  const text = utf8(saved);
  const setup = { ...options, saved: allocate(Uint8Array, text.length), run: ++runs };
  setup.saved.set(text);
  const { scorer, outputs, check } = task.load(setup);
  const { inputs } = scorer;

  const extra = reconcile === undefined ? keep : [...keep, reconcile];
  const plan = { name, memory, inputs, columns: extra, expected: extra };
  const {
    decimal,
    missingValues = [],
    dateOrder,
  } = (readEnvelope(saved).definition ?? {}) as Given<typeof layoutFields>;
  const own = {
    missingValues: [...missingValues, ...options.missingValues],
    dateOrder: options.dateOrder ?? dateOrder,
    decimal: options.decimal ?? decimal,
  };
  const settings = readSettings({ ...pickOptions(layoutFields, options), ...own, ...plan });
  const { layout, notes, windows } = await openTable(chunksOf(data), settings, true);
  const positionOf = columnFinder(layout, inputs);
  const rest = iterate(windows);
  const first: Part[] = (await rest.next()).value ?? [];
  const style = defaultStyle(layout.dialect?.delimiter, settings);
  const marks = marksIn(first[0], layout, style);
  const readerOf = (input: Input, option?: string): ColumnReader => {
    const position = positionOf(input.name, option);
    return {
      ...input,
      position,
      dateOrder: own.dateOrder,
      mark: style.stated ? undefined : (marks[position] ?? input.spelled),
    };
  };
  const headings = headingsOf(keep, inputs, outputs);
  const job: Job = {
    ...{ ...setup, layout, style, format },
    readers: inputs.map((input) => readerOf(input)),
    kept: keep.map((column) => positionOf(column, "keep")),
    reconcile: reconcile === undefined ? undefined : readerOf({ name: reconcile, type: "number" }, "reconcile"),
    header: headings.map((heading) => heading.name),
  };
  const tally = noCounts();
  const scored = scoreWindows(iterate([first], rest), task, job, { tally, notes, check }, context);
  const bytes = assemble(scored, format, headings, memory?.heap);
  return { bytes, tally, notes, summary: () => summarise(tally, reconcile) };
}
