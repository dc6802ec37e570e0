import {
  type BuiltCard,
  type DevelopedCard,
  type Measured,
  outcomeInWords,
  SAMPLE_NAMES,
  type SampleKind,
} from "@scorecard/card/validation";
import {
  againstTable,
  foundPolicyInWords,
  gainInWords,
  gradesTable,
  segmentRulesTable,
  shareColumns,
  tabulate,
} from "@scorecard/report/parts";
import { counted, fixed } from "@scorecard/runtime";
import { intervalText, printable, textTable } from "../text";
import { cardText, leftOutText } from "./card";
import { lendingText } from "./lending";
import { notedText, tableText, waterfallText } from "./table";

/** In the order in which they make the headline. */
const KINDS: readonly SampleKind[] = ["test", "outOfTime", "crossValidated", "training"];

const samplesOf = ({ measures }: BuiltCard): (Measured & { sample: SampleKind })[] =>
  KINDS.flatMap((sample) => (measures[sample] ? [{ sample, ...measures[sample] }] : []));

/** A fit's JSON has the cut-off table only where it is priced. */
function lendingJson({ compared, settings }: DevelopedCard["evidence"]): object {
  const { kind: sample, cutoffs, decisions } = compared;
  return {
    sample,
    decisions,
    cutoffs: (settings.exposure ?? settings.profitPerGood) === undefined ? undefined : cutoffs,
  };
}

export function builtJson(built: BuiltCard & Partial<DevelopedCard>): object {
  const { fit, measures, waterfall, testWaterfall, rejectWaterfall, setAside, evidence, comparison, notes, warnings } =
    built;
  const { id, style, variables } = fit.card;
  const { folds, chosen } = evidence?.crossValidation ?? {};
  return {
    id,
    style,
    outcome: built.outcome,
    variables,
    segments: fit.card.segments?.map(({ name, when, development }, s) => ({
      name,
      when,
      rows: development?.rows,
      steps: fit.segments?.[s].steps,
      headline: evidence?.headline.segments?.[s],
    })),
    singleCard: evidence?.headline.gain,
    headline: samplesOf(built)[0],
    ...measures,
    crossValidated: measures.crossValidated && { ...measures.crossValidated, folds, chosen },
    checks: evidence?.samples.flatMap(({ kind, checks }) => checks.map((check) => ({ sample: kind, ...check }))),
    policy: fit.card.policy,
    lending: evidence && lendingJson(evidence),
    fairness: evidence?.fairness,
    regulationB: built.ages,
    waterfall,
    testWaterfall,
    rejectWaterfall,
    dropped: [
      ...fit.columns.flatMap(({ name, dropped }) => (dropped ? [{ name, reason: dropped }] : [])),
      ...setAside.map(({ name, reason }) => ({ name, reason })),
    ],
    allowed: fit.card.allowed,
    steps: fit.steps,
    comparison,
    notes,
    warnings,
  };
}

export function builtText(built: BuiltCard & Partial<DevelopedCard>): string {
  const { fit, waterfall = [], testWaterfall = [], rejectWaterfall = [], setAside, notes, evidence } = built;
  const [samples, gain] = [samplesOf(built), evidence?.headline.gain];
  const rows = samples.map(({ sample, rows, gini, giniInterval, ks }) => [
    SAMPLE_NAMES[sample],
    String(rows),
    fixed(gini, 3),
    intervalText(giniInterval),
    fixed(ks, 3),
  ]);
  const columns = [
    ...fit.columns,
    ...setAside.map(({ name, reason }) => ({ name, type: "category" as const, dropped: reason })),
  ];
  const blocks = [
    ...(fit.segments?.map((own) => `${printable(`Segment ${own.name}`)}\n\n${cardText(own)}`) ?? []),
    fit.segments
      ? leftOutText(columns.filter(({ name }) => setAside.some((each) => each.name === name)))
      : cardText({ ...fit, columns }),
    ...segmentRulesTable(fit.card).map(notedText),
    (fit.card.allowed ?? []).map(({ name, reason }) => printable(`Allowed: ${name}, ${reason}.`)).join("\n"),
    printable(outcomeInWords(built.outcome)),
    waterfallText("Rows", waterfall),
    waterfallText("Rows of the test table", testWaterfall),
    waterfallText("Rows of the rejects", rejectWaterfall),
    notes.map(printable).join("\n"),
    built.outcome.isShare
      ? tableText(
          tabulate(samples, [
            { header: "Sample", cell: ({ sample }) => SAMPLE_NAMES[sample] },
            { header: "Rows", format: "count", cell: ({ rows }) => rows },
            ...shareColumns,
          ]),
        )
      : textTable(["Sample", "Rows", "Gini", "95% interval", "KS"], rows, "lrrrr"),
    ...samples.map(({ sample, against }) =>
      against ? `${SAMPLE_NAMES[sample]}: ${notedText(againstTable(against))}` : "",
    ),
    gain && gainInWords(gain),
    foundPolicyInWords(fit.card).join("\n"),
    evidence && fit.card.policy?.grades && notedText(gradesTable(evidence.samples, "grades")),
    evidence && lendingText(evidence.compared, evidence, fit.card.policy?.cutoff),
    built.ages.map(({ finding }) => printable(`Regulation B: ${finding}.`)).join("\n"),
    `A ${fit.card.style} card of ${fit.segments ? `${fit.segments.length} segments and ` : ""}${counted(fit.card.variables.length, "variable")}. Its training figures are optimistic.`,
  ];
  return blocks.filter(Boolean).join("\n\n");
}
