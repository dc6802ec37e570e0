import type { Task } from "@scorecard/numerics";
import {
  type BatchCheck,
  batchCheck,
  createScorer,
  type Envelope,
  loadCard,
  OptionError,
  optionName,
  quote,
  readEnvelope,
  type Scored,
  type ScoreOptions,
  type Scorer,
  type Value,
  type Values,
  type Variable,
} from "@scorecard/runtime";
import type { Layout, Part } from "../input/raw-table";
import { type Totals, totalsOf } from "../input/totals";
import type { NumberStyle } from "../parse/numbers";
import { type Problem, refuseFirst } from "../parse/problem";
import { blockOf } from "../text/block";
import { type Cell, isFormula } from "../write/csv";
import { type Encoded, type Encoder, encoderOf } from "../write/encode";
import type { Format } from "../write/formats";
import { type ColumnReader, readColumn } from "./cells";
import { MOST_EXAMPLES, noCounts, type ScoreCounts } from "./counts";
import type { scoreFields } from "./options";
import { type Output, outputsOf, woeOutputs } from "./outputs";

/** Scores made elsewhere may differ by the rounding of a sum. */
const TOLERANCE = 1e-7;
/** After the first lines of a file, the batch check looks at only this many rows of each part. */
const [FIRST_LINES, LATER_SAMPLE] = [2000, 32];

/** All that a thread needs to score any part of a file. */
export interface Job
  extends Pick<Values<typeof scoreFields>, "reasons" | "explain" | "woe" | "onInvalid" | "onChange"> {
  /** The saved model in UTF-8, which threads share instead of copying. */
  readonly saved: Uint8Array;
  /** Tells this file's job from every other. */
  readonly run: number;
  readonly layout: Layout;
  readonly style: NumberStyle;
  readonly readers: readonly ColumnReader[];
  /** The positions of the kept columns. */
  readonly kept: readonly number[];
  readonly reconcile?: ColumnReader;
  readonly tolerance: number;
  readonly format: Format;
  readonly header: readonly string[];
}

export interface ScoredPart {
  readonly encoded: Encoded;
  readonly tally: ScoreCounts;
  /** For each numeric input, to find a row of totals by. */
  readonly sums: readonly (Totals | undefined)[];
  readonly lastLine: number;
  /** The counts of the batch check. */
  readonly checked?: Float64Array;
  readonly notes?: readonly string[];
}

/** A saved model, ready to score, and the columns that it adds. */
interface Loaded {
  readonly scorer: Scorer;
  readonly outputs: readonly Output[];
  /** A model that holds no counts of its development has none. */
  readonly check?: BatchCheck;
}

export interface ScoringTask extends Task<{ job: Job; parts: readonly Part[] }, ScoredPart> {
  /** This thread's model. The last one is kept, since a stream starts the task again for every window. */
  load(job: Pick<Job, "saved" | "run" | "reasons" | "explain" | "woe">): Loaded;
}

const TO_GO_ON = `To leave such rows unscored and go on, give ${optionName("onInvalid")} flag.`;

function unscored({ column, cause }: Problem): Scored {
  return { score: null, probability: null, flags: [`invalid: ${column ? `column ${quote(column)}: ` : ""}${cause}`] };
}

function count(tally: ScoreCounts, scored: Scored, columns: readonly ArrayLike<Value>[], row: number): void {
  if (scored.referral !== undefined) tally.referred++;
  let blank = 0;
  while (blank < columns.length && (columns[blank][row] === null || Number.isNaN(columns[blank][row]))) blank++;
  if (blank === columns.length) tally.empty++;
  if (scored.flags.length === 0) return;
  tally.flagged++;
  for (const flag of scored.flags) tally.flags.set(flag, (tally.flags.get(flag) ?? 0) + 1);
}

function reconcile(tally: ScoreCounts, ours: number | null, cell: Value, line: number, tolerance: number): void {
  const theirs = Number.isNaN(cell) ? null : (cell as number);
  if (ours === null || theirs === null ? ours === theirs : Math.abs(ours - theirs) <= tolerance + TOLERANCE) return;
  if (tally.mismatches++ < MOST_EXAMPLES) tally.examples.push({ line, ours, theirs });
}

function scorePart(part: Part, job: Job, { scorer, outputs, check }: Loaded, encoder: Encoder): ScoredPart {
  const { layout, readers, style } = job;
  const block = blockOf(part, layout);
  const problems = new Map(block.problems);
  const read = (reader: ColumnReader): ArrayLike<Value> => readColumn(block, reader, style, problems);
  const columns = readers.map(read);
  const theirs = job.reconcile && read(job.reconcile);
  if (job.onInvalid === "stop") refuseFirst(layout, block.lines, problems, TO_GO_ON);
  // CSV copies a kept cell as it was written. A typed format gets the number that the model read.
  const kept = job.kept.map((position) => {
    const at = readers.findIndex((reader) => reader.position === position && reader.type === "number");
    return (at < 0 || job.format === "csv" ? block.column(position) : columns[at]) as ArrayLike<Cell>;
  });

  const tally = { ...noCounts(), rows: block.lines.length, invalid: problems.size };
  for (const cells of job.format === "csv" ? kept : []) {
    for (let row = 0; row < cells.length; row++) if (isFormula(cells[row])) tally.escaped++;
  }
  const batch = scorer.scoreColumns?.(columns);
  const scoreRow = batch ? (row: number) => batch[row] : scorer.overColumns(columns);
  for (let row = 0; row < tally.rows; row++) {
    const problem = problems.size > 0 ? problems.get(row) : undefined;
    const scored = problem ? unscored(problem) : scoreRow(row);
    if (!problem) count(tally, scored, columns, row);
    if (theirs) reconcile(tally, scored.score, theirs[row], block.lines[row], job.tolerance);
    for (let j = 0; j < kept.length; j++) encoder.add(j, kept[j][row]);
    for (let j = 0; j < outputs.length; j++) encoder.add(kept.length + j, outputs[j].cell(scored));
  }
  const sums = columns.map((column, i) =>
    readers[i].type === "number" && tally.rows > 0 ? totalsOf(column as Float64Array) : undefined,
  );
  return {
    encoded: encoder.take(),
    tally,
    sums,
    notes: block.notes,
    lastLine: block.lines[tally.rows - 1],
    checked: check?.count(columns, block.lines[0] > FIRST_LINES ? LATER_SAMPLE : undefined),
  };
}

/** The task that scores parts of a file with one kind of model. Serve it to workers under `name`. */
export function scoringTask(name: string, makeScorer: (saved: string, options: ScoreOptions) => Scorer): ScoringTask {
  let last: (Loaded & { run: number }) | undefined;
  const load: ScoringTask["load"] = ({ saved, run, reasons, explain, woe }) => {
    if (last?.run === run) return last;
    const text = new TextDecoder().decode(new Uint8Array(saved));
    if (woe && (reasons > 0 || explain))
      throw new OptionError(`${optionName("woe")} gives no scores to explain or give reasons for.`, "woe");
    // A row that a policy rule decides has WOE all the same.
    const scorer = woe
      ? createScorer({ ...loadCard(text), policy: undefined }, { explain: true })
      : makeScorer(text, { reasons, explain });
    // Making the scorer has checked the model.
    const { kind, columns, derived } = readEnvelope(text) as Envelope & { readonly columns?: Variable[] };
    const counted = kind === "card" ? loadCard(text) : columns && { variables: columns, derived };
    const check = counted && batchCheck(counted, scorer.inputs);
    last = { run, scorer, check, outputs: woe ? woeOutputs(text) : outputsOf(text, reasons, explain) };
    return last;
  };
  const start: ScoringTask["start"] = ({ job, parts }) => {
    const encoder = encoderOf(job.format, job.header, job.kept.length);
    return (index) => scorePart(parts[index], job, load(job), encoder);
  };
  return { name, load, start };
}

export const scoreCardPart: ScoringTask = /* @__PURE__ */ scoringTask("io/scoreCardPart", (saved, options) =>
  createScorer(loadCard(saved), options),
);
