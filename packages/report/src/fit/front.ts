import { type DevelopedCard, outcomeInWords } from "@scorecard/card/validation";
import { type Card, cardInputs, percent, quote } from "@scorecard/runtime";
import { figuresHtml } from "../page/page";
import type { Chapter } from "../parts/document";
import { definitionLines, failedChecks, frontChapter, type Line, proxiesInWords } from "../parts/front";
import { foundPolicyInWords } from "../parts/lending";
import type { RunFacts } from "../parts/record";
import { count, figure, range, rateInWords } from "../parts/words";
import { headlineFigures, looksInWords } from "./summary";

/** A common rule of thumb for the bads that a card needs. */
const FEW_BADS = 500;
const MUCH_MISSING = 0.2;

const listed = (names: readonly string[]): string => [...new Set(names)].map(quote).join(", ");

/** The raw columns whose effect is spread over several variables, through pairs or formulas. */
function spreadColumns({ variables, derived }: Card): string[] {
  const uses = variables.flatMap((variable) =>
    cardInputs({ variables: [variable], derived }).map(({ name }) => ({ name, segment: variable.segment })),
  );
  return uses
    .filter((use) => uses.some((other) => other !== use && other.name === use.name && other.segment === use.segment))
    .map(({ name }) => name);
}

/** What this fit cannot show, and the weaknesses that it found. */
function limitationsOf({ fit, evidence, outcome, setAside }: DevelopedCard, run: RunFacts): string[] {
  const { card, columns } = fit;
  const { samples, headline, fairness } = evidence;
  const sparse = columns.filter(({ dropped, binning }) => !dropped && (binning?.missingShare ?? 0) > MUCH_MISSING);
  const named = (has: (variable: (typeof card.variables)[number]) => unknown): string =>
    listed(card.variables.filter(has).map(({ name }) => name));
  const [blind, raised] = [named(({ blindSpot }) => blindSpot), named(({ raisedForAge }) => raisedForAge)];
  const unexamined = [...setAside, ...(card.allowed ?? [])].filter(
    ({ name, attribute }) => attribute !== undefined && !fairness.some(({ by }) => by === name),
  );
  const found = foundPolicyInWords(card);
  const spread = listed(spreadColumns(card));
  const lines = [
    ...samples.flatMap(({ name, checks }) => failedChecks(checks, ` (${name.toLowerCase()})`)),
    !outcome.isShare &&
      outcome.badRows < FEW_BADS &&
      `The card rests on ${count(outcome.badRows)} bads, which is few: its Gini could be anything from ${range(headline.giniInterval)}.`,
    !outcome.isShare &&
      samples[0].gini > headline.giniInterval[1] &&
      `Gini falls from ${figure(samples[0].gini)} on the training rows to ${figure(headline.gini)} on others, so part of the fit is noise.`,
    looksInWords(run),
    !samples.some(({ kind }) => kind === "outOfTime") &&
      "No later loans were held back by date, so nothing here shows that the card holds over time.",
    card.settings.inferredRejects
      ? "The outcomes of rejected applicants were inferred, on an assumption that no loan can test."
      : !outcome.isShare &&
        "No rejected applicants were given, so the card speaks only for applicants like those who got a loan.",
    blind && `The loans cannot show the risk of some values of ${blind}, whose points are a bound.`,
    sparse.length > 0 &&
      `More than ${percent(MUCH_MISSING, 0)} of the values of ${listed(sparse.map(({ name }) => name))} are missing, so a change in how they are collected will move scores.`,
    spread &&
      `Several variables read ${spread}. The effect of such a column is the sum of their points, so one table alone may run against the outcome, and the sum need not keep to a trend.`,
    raised && `In ${raised}, points were raised for applicants of 62 and over, so their risk is understated.`,
    found.length > 0 && `${found.join(" ")} Other rows will differ.`,
    ...proxiesInWords(fairness),
    !outcome.isShare &&
      unexamined.length > 0 &&
      `The groups of ${listed(unexamined.map(({ name }) => name))} were not compared. The option “fairness” compares them.`,
  ];
  return lines.filter((line): line is string => Boolean(line));
}

export function firstChapter(developed: DevelopedCard, run: RunFacts): Chapter {
  const { fit, evidence, outcome } = developed;
  const from = fit.card.definition?.outOfTimeFrom;
  const samples = evidence.samples
    .filter(({ kind }) => kind !== "crossValidated")
    .map(({ kind, name, overall }) => {
      const since = kind === "outOfTime" && from ? `, from ${from}` : "";
      return `${name}${since}: ${count(overall.rows)} rows, ${rateInWords(overall, outcome.isShare)}`;
    });
  const data: Line[] = [
    ["Data", run.facts?.Data],
    ["Outcome", outcomeInWords(outcome)],
    ["Samples", samples.join("\n")],
    ...definitionLines(fit.card),
  ];
  const lead = figuresHtml(headlineFigures(developed));
  return frontChapter(fit.card, { about: evidence.settings, data, limitations: limitationsOf(developed, run), lead });
}
