import { type Card, percent, quote, spellOptions } from "@scorecard/runtime";
import { formatNumber } from "../page/format";

export const count = (value: number): string => formatNumber(value, "count");
export const figure = (value: number | undefined, digits?: number): string => formatNumber(value, "number", digits);
export const range = ([low, high]: readonly [number, number]): string => `${figure(low)} to ${figure(high)}`;
export const plural = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** An option's key as words: `minIv` is "min iv". */
export const keyInWords = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** A message of a package, with each option in words, which read as both its flag and its control. */
export const optionsInWords = (message: string): string =>
  spellOptions(message, (key, on) => `“${keyInWords(key)}”${on ? "" : " off"}`);

const STYLES: Readonly<Record<Card["style"], string>> = {
  classic: "points are each variable's coefficient times its weight of evidence (WOE)",
  refined: "the points of all bins were fitted jointly, with shrinkage, so they are not a multiple of WOE",
  imported: "its points come from a table",
};

/** The columns that the analyst let past the checks for IDs, dates, protected attributes and leaks. */
export const allowedInWords = ({ allowed = [] }: Card): string[] =>
  allowed.map(({ name, reason }) => `The analyst allowed ${quote(name)}, which would have been left out as ${reason}.`);

/** Which kind of card this is, and how its scores read. */
export function cardInWords({ style, variables, segments, scale, calibration, oddsUnknown, target }: Card): string {
  const { higherIs = "safer" } = scale;
  const crossed = variables.filter((variable) => variable.grid).length;
  const crossing = crossed > 0 ? `, ${crossed} of which ${crossed === 1 ? "crosses" : "cross"} two columns` : "";
  const reading = calibration
    ? `A later calibration turns the score into ${target?.outcome ? "an expected share" : "a probability of bad"}.`
    : oddsUnknown
      ? "How its scores read as odds is not known."
      : target?.outcome
        ? `${scale.baseScore} points stand for an expected share of ${percent(1 / (1 + scale.baseOdds))}, and every ${scale.pdo} points ${higherIs === "safer" ? "halve" : "double"} share / (1 − share).`
        : `${scale.baseScore} points stand for ${scale.baseOdds} goods to each bad, and every ${scale.pdo} points ${higherIs === "safer" ? "double" : "halve"} those odds.`;
  return `This is ${style === "imported" ? "an" : "a"} ${style} card of ${segments ? `${segments.length} segments on one scale, with ` : ""}${plural(variables.length, "variable")}${crossing}: ${STYLES[style]}. A higher score is ${higherIs}. ${reading}`;
}

/** What a group's mean outcome is called, as a heading. */
export const rateName = (isShare: unknown): string => (isShare ? "Mean outcome" : "Bad rate");

/** A sample's mean outcome, as in "4.0% bad". */
export const rateInWords = (overall: { readonly bad: number; readonly count: number }, isShare: unknown): string =>
  `${percent(overall.bad / overall.count)} ${isShare ? "on average" : "bad"}`;
