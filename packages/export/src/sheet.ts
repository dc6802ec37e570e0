import {
  appliedRules,
  type Card,
  conditionsText,
  fullLabel,
  hasOdds,
  hasReasonCodes,
  oddsLine,
  reasonCode,
  reasonText,
  segmentDoubts,
  segmentText,
} from "@scorecard/runtime";
import { recordCells, variableRecord } from "./record";

export type SheetRow = (string | number | null)[];

function linesOf(card: Card): SheetRow[] {
  const isCoded = hasReasonCodes(card.variables);
  const header = ["variable", "bin", "points", "count", "bad", "bad_rate", "woe", "flag", "reason"];
  if (isCoded) header.push("reason_code");
  header.push("rules_json");
  const base = card.basePoints ? [["basepoints", null, card.basePoints, ...header.slice(3).map(() => null)]] : [];
  const rows = card.variables.flatMap((variable, v) => {
    const cells = recordCells(variableRecord(card, v));
    return variable.bins
      .map(({ points, count, bad, woe, flag = null }, b): SheetRow => {
        const rate = count ? bad / count : null;
        return [
          variable.name,
          fullLabel(variable, b),
          points,
          count,
          bad,
          rate,
          woe,
          flag,
          reasonText(variable, b),
          ...(isCoded ? [reasonCode(variable, b) ?? null] : []),
          cells[b] ?? null,
        ];
      })
      .concat(
        cells.slice(variable.bins.length).map((cell) => [variable.name, ...header.slice(2).map(() => null), cell]),
      );
  });
  return [header, ...base, ...rows];
}

/** The card as people read it: a header, then a row for each bin. A segment's first row says who is in it. */
export function pointsRows(card: Card): SheetRow[] {
  const { segments } = card;
  if (!segments) return linesOf(card);
  const lines = linesOf(card);
  const names = card.variables.flatMap((variable, v) => {
    const height = Math.max(variable.bins.length, recordCells(variableRecord(card, v)).length);
    return new Array<string>(height).fill(variable.segment as string);
  });
  const rules = new Map(segments.map((segment) => [segment.name, segmentText(segment)]));
  return [
    ["segment", "segment_rule", ...lines[0]],
    ...names.map((name, i) => [name, name === names[i - 1] ? null : (rules.get(name) as string), ...lines[i + 1]]),
  ];
}

function oddsRows(card: Card): [string, string | number][] {
  const { intercept, slope } = oddsLine(card);
  return [
    ["Base score", card.scale.baseScore],
    [`${card.target?.outcome ? "(1 − share) / share" : "Goods for each bad"} at the base score`, card.scale.baseOdds],
    ["Points to double the odds", card.scale.pdo],
    [
      card.target?.outcome ? "Expected share" : "Probability of bad",
      `1 / (1 + exp(-(intercept + slope × score)))${card.calibration ? ", calibrated" : ""}`,
    ],
    ["Intercept", intercept],
    ["Slope", slope],
  ];
}

/** What else is needed to apply the card by hand: its scale and its policy. */
export function aboutRows(card: Card): SheetRow[] {
  const { cutoff, referFrom, grades = [] } = card.policy ?? {};
  const isRising = card.scale.higherIs === "riskier";
  const rows: [string, string | number | undefined][] = [
    ["Model", card.id],
    ["Parent model", card.parent],
    ["Style", card.style],
    ["A higher score is", card.scale.higherIs ?? "safer"],
    ...(hasOdds(card) ? oddsRows(card) : []),
    ...(card.derived ?? []).map(({ name, formula }): [string, string] => [`Derived: ${name}`, formula]),
    ...(card.segments ?? []).map((segment): [string, string] => [`Segment ${segment.name}`, segmentText(segment)]),
    ["Riskiest score of the segments that a row may be in, if", segmentDoubts(card).join("; or ") || undefined],
    [`${isRising ? "Highest" : "Lowest"} accepted score`, cutoff],
    [`${isRising ? "Highest" : "Lowest"} referred score`, referFrom],
    ...grades.map(({ name, from }): [string, string | number] => [
      `Grade ${name} ${isRising ? "up to" : "from"}`,
      from ?? `any ${isRising ? "higher" : "lower"} score`,
    ]),
    ...grades.map(({ name, maxPd }): [string, number | undefined] => [`Grade ${name}, highest probability`, maxPd]),
    ...appliedRules(card).map(({ decision, reason, when }): [string, string] => [
      `${decision === "refer" ? "Refer" : "Decline"}: ${reason}`,
      conditionsText(when),
    ]),
  ];
  return [["item", "value"], ...rows.filter((row): row is [string, string | number] => row[1] !== undefined)];
}
