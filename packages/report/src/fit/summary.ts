import { type DevelopedCard, outcomeInWords, type SampleEvidence } from "@scorecard/card/validation";
import { cardInputs, type Input, percent, quote } from "@scorecard/runtime";
import { rowApproving, USUAL_APPROVAL } from "@scorecard/validation";
import { html } from "../page/html";
import type { Figure } from "../page/page";
import type { DataTable } from "../page/table";
import { bestChallenger } from "../parts/best-challenger";
import { checksTable, verdictFigure } from "../parts/checks";
import { type Chapter, tablesHtml } from "../parts/document";
import { performanceTable, rankingFigures } from "../parts/performance";
import type { RunFacts } from "../parts/record";
import { gainInWords } from "../parts/segment-tables";
import { shareInWords } from "../parts/shares";
import { allowedInWords, cardInWords, count, figure, optionsInWords, plural, range, rateInWords } from "../parts/words";

/** More of the fit's notes than this would make the summary too long. */
const MOST_NOTES = 3;

const FOLD_NOTE = "Calibration here is that of the folds' cards, so it is amber at worst.";

/** That the test sample helped to choose the card, if it did. */
export function looksInWords({ looks }: RunFacts): string | undefined {
  if (!looks || (looks.cards <= 1 && !looks.redrawn)) return undefined;
  const redrawn = looks.redrawn ? ", and was drawn again after earlier cards had been seen" : "";
  return `The test sample was opened for ${plural(looks.cards, "card")}${redrawn}, so its figures may be optimistic.`;
}

function basisOf({ evidence: { headline, crossValidation } }: DevelopedCard, run: RunFacts): string {
  const rows = count(headline.overall.rows);
  const unseen = looksInWords(run) ? "was not fitted to" : "never saw";
  return {
    training: "On its own training rows, which give optimistic figures and are too few to cross-validate",
    crossValidated: `Rebuilt ${crossValidation?.folds.length} times, binning and selection included, and tested each time on rows that were left out`,
    test: `On ${rows} test rows that it ${unseen}`,
    outOfTime: `On ${rows} later loans that it ${unseen}`,
  }[headline.kind];
}

function rankingInWords(developed: DevelopedCard, run: RunFacts): string {
  const { headline, samples } = developed.evidence;
  const { gini, giniInterval, auc } = headline;
  if (headline.share)
    return `${basisOf(developed, run)}, the card has ${shareInWords(headline)}. On its training rows, R² is ${figure(samples[0].share?.rSquared)}, which is optimistic.`;
  const meaning =
    giniInterval[0] > 0
      ? `Given one good loan and one bad, it scores the good one as safer ${percent(auc, 0)} of the time.`
      : "That does not show that it ranks better than chance.";
  const others = samples
    .filter((sample) => sample !== headline)
    .map(({ kind, gini }) =>
      kind === "training"
        ? `On its training rows, Gini is ${figure(gini)}, which is optimistic.`
        : `${kind === "outOfTime" ? "On later loans" : "Cross-validated"}, Gini is ${figure(gini)}.`,
    );
  return [
    `${basisOf(developed, run)}, the card has a Gini of ${figure(gini)} (95% interval ${range(giniInterval)}).`,
    meaning,
    looksInWords(run) ?? [],
    others,
  ]
    .flat()
    .join(" ");
}

function cutoffInWords({ cutoffs }: SampleEvidence, chosen?: number): string {
  const { cutoff, approvalRate, badRate, badsDeclined } =
    cutoffs.find((row) => row.cutoff === chosen) ?? rowApproving(cutoffs, USUAL_APPROVAL);
  const lead =
    chosen === undefined ? `No cut-off has been chosen. As an example, one of ${cutoff}` : `The cut-off of ${cutoff}`;
  if (badRate === undefined) return `${lead} approves nobody.`;
  return `${lead} approves ${percent(approvalRate, 0)} of such applicants and declines ${percent(badsDeclined, 0)} of the bads, which takes the bad rate from ${percent(cutoffs[0].badRate as number)} to ${percent(badRate)}.`;
}

function challengersInWords({ comparison }: DevelopedCard): string | undefined {
  if (!comparison) return undefined;
  const best = bestChallenger(comparison.models);
  return best
    ? `The best challenger, ${best.name}, beats the card by ${"outcome" in comparison ? `${figure(best.value)} of R²` : `${figure(2 * best.value)} of Gini`}, which is beyond noise.`
    : "No challenger beats the card beyond noise.";
}

function rarelyChosen({ fit, evidence: { crossValidation } }: DevelopedCard): string[] {
  if (!crossValidation) return [];
  const { chosen, folds } = crossValidation;
  const isRare = ({ name }: Input): boolean =>
    2 * (chosen.find((each) => each.name === name)?.folds ?? 0) < folds.length;
  const names = cardInputs({ variables: fit.card.variables })
    .filter(isRare)
    .map(({ name }) => quote(name));
  return names.length > 0 ? [`Fewer than half of the folds chose ${names.join(", ")}.`] : [];
}

/** What the analyst and the fit decided, and what a validator will ask about. */
function toReview(developed: DevelopedCard): string[] {
  const { fit, evidence, notes, warnings } = developed;
  const { settings } = fit.card;
  const reversed = evidence.samples.flatMap(({ kind, name: sample, variables = [] }) => {
    const names = variables
      .filter(({ bins }) => bins.some((bin) => bin.reversal?.significant))
      .map(({ name }) => quote(name));
    return kind !== "training" && names.length > 0
      ? [`${sample}: a significant rank reversal in ${names.join(", ")}.`]
      : [];
  });
  const overridden = (fit.segments ?? [fit]).flatMap(({ card: { settings } }) => [
    ...new Set([...Object.keys(settings.variables ?? {}), ...((settings.force ?? []) as string[])]),
  ]).length;
  return [
    ...allowedInWords(fit.card),
    ...warnings,
    ...reversed,
    ...(overridden > 0
      ? [`The analyst made manual choices for ${plural(overridden, "column")}. The last section lists them.`]
      : []),
    ...(typeof settings.populationBadRate === "number"
      ? [
          `Scores are set to a population bad rate of ${percent(settings.populationBadRate)}. Cut-offs are weighted to that rate, and expected bad rates are moved back to the sample's.`,
        ]
      : []),
    ...(settings.inferredRejects
      ? [
          "Every figure here is of real loans. With rejects inferred, the card expects more bads than accepted loans show.",
        ]
      : []),
    ...rarelyChosen(developed),
    ...(fit.notes.length > MOST_NOTES
      ? [
          `The fit made ${fit.notes.length} choices of its own, such as which values are special codes. The last section lists them.`,
        ]
      : fit.notes),
    ...notes.filter((note) => !fit.notes.includes(note)),
  ];
}

export function headlineFigures({ fit: { card }, evidence: { headline, samples } }: DevelopedCard): Figure[] {
  const { overall } = samples[0];
  const basis = headline.name.toLowerCase();
  const checks = samples.flatMap((sample) => sample.checks);
  return [
    ...rankingFigures(headline, `, ${basis}`),
    {
      label: "Training rows",
      value: count(overall.rows),
      detail: `${rateInWords(overall, headline.share)}; ${plural(card.variables.length, "variable")}`,
    },
    ...(checks.length > 0 ? [verdictFigure(checks)] : []),
  ];
}

/** What a credit committee reads. */
export function summaryChapter(developed: DevelopedCard, run: RunFacts): Chapter {
  const { card } = developed.fit;
  const { samples, headline, crossValidation } = developed.evidence;
  const paragraphs = [
    cardInWords(card),
    outcomeInWords(developed.outcome),
    rankingInWords(developed, run),
    headline.gain ? gainInWords(headline.gain) : [],
    headline.share ? [] : cutoffInWords(headline, card.policy?.cutoff),
    challengersInWords(developed) ?? [],
  ].flat();
  const review = toReview(developed).map(optionsInWords);
  const folded = crossValidation
    ? ` Cross-validated ${headline.share ? "AUC is a mean" : "Gini, AUC and KS are means"} over the folds.`
    : "";
  const tables = [
    performanceTable(samples, `Training figures come from the rows that made the card, and are optimistic.${folded}`),
    ...samples
      .filter(({ checks }) => checks.length > 0)
      .map(({ kind, name, checks }) =>
        checksTable(`Checks, ${name.toLowerCase()}`, checks, kind === "crossValidated" ? FOLD_NOTE : undefined),
      ),
  ];
  const text: DataTable = {
    title: "Summary",
    columns: [{ header: "Summary" }],
    rows: [...paragraphs, ...review].map((line) => [line]),
  };
  return {
    title: "Summary",
    tables: [text, ...tables],
    body: () => [
      paragraphs.map((paragraph) => html`<p>${paragraph}</p>`),
      review.length > 0 && html`<h3>To review</h3><ul>${review.map((item) => html`<li>${item}</li>`)}</ul>`,
      tablesHtml(tables),
    ],
  };
}
