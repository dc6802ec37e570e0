// What the categories of a text column show of it.

import type { CategoryCounts } from "@scorecard/binning/parts";
import { sum } from "@scorecard/numerics";
import { anyOf, hasManyValues, ID_OR_DATE, wordsOf } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";

/** Among the rows that have a value, the share whose category passes a test. */
export function shareOfLevels({ levels, tally }: CategoryCounts, passes: (level: string) => boolean): number {
  let [passed, all] = [0, 0];
  for (const [i, level] of levels.entries()) {
    all += rowsAt(tally, i);
    if (rowsAt(tally, i) > 0 && passes(level)) passed += rowsAt(tally, i);
  }
  return passed / all;
}

/** In English, German, Dutch, French, Spanish, Portuguese and Italian. */
const MONTH =
  anyOf(`jan(uary?|uari|v|vier|eiro)? feb(ruary?|ruari|rero|braio)? fev(r|rier|ereiro)? mar(ch|s|z|zo|co)? mrz
  mrt maart apr(il|ile)? avr(il)? abr(il)? ma[yi]o? mei mag(gio)? jun(e|i|io|ho)? juin giu(gno)? jul(y|i|io|ho)? juil(let)?
  lug(lio)? aug(ust|ustus)? aout ago(sto)? sep(t|tember|tembre|tiembre)? set(embro|tembre)? o[ck]t(ober|obre|ubre)?
  out(ubro)? ott(obre)? nov(ember|embre|iembre|embro)? de[cz](ember|embre|embro)? dic(iembre|embre)? ene(ro)? gen(naio)?`);
const YEAR = "(19|20)\\d\\d";
const PART = "([qht] [1-4]|[1-4] q|(w|wk|m) \\d\\d?)";
const DATES = [
  `(\\d\\d? )?${MONTH} (de )?(\\d\\d? )?(${YEAR}|\\d\\d)`,
  `(${YEAR}|\\d\\d?) ${MONTH}( \\d\\d?)?`,
  `(fy )?(${YEAR}|\\d\\d) ${PART}|([qh] [1-4]|[1-4] q) (fy )?\\d\\d|${PART} (fy )?${YEAR}|fy (${YEAR}|\\d\\d)( \\d\\d)?`,
  `(\\d\\d? ){1,2}${YEAR}( \\d\\d?)*|${YEAR}( (年 )?\\d\\d?)+( 月)?|(0[1-9]|[12]\\d|3[01]){1,2}${YEAR}`,
];
const DATE = new RegExp(`^(${DATES.join("|")})$`);
/** A number of five digits or more with a short prefix, a UUID, a hash, or an e-mail address. */
const SERIAL = /^([a-z]{0,8}[-_ /]?\d{5,}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{12,}|\S+@\S+)$/i;

/** Whether the categories are dates such as Jul-09 or 2024Q3, or IDs that recur, such as C004217. */
export function idOrDateByValues(counts: CategoryCounts): { kind: "date" | "id"; reason: string } | undefined {
  if (shareOfLevels(counts, (level) => /\d/.test(level) && DATE.test(wordsOf(level))) >= 0.9)
    return { kind: "date", reason: ID_OR_DATE.date };
  const sizes = counts.levels.map((_, level) => rowsAt(counts.tally, level)).filter((rows) => rows > 0);
  return hasManyValues(sizes.length, sum(sizes)) && shareOfLevels(counts, (level) => SERIAL.test(level)) >= 0.9
    ? { kind: "id", reason: ID_OR_DATE.id }
    : undefined;
}
