import { normalised } from "./interval";

const RANGE_SIGNS = [
  String.raw`[<>]=? ?\S{0,2}\d|\d\D{0,12}[<>]|\d ?\+`,
  String.raw`[[(\]].*\d.*[,;~:].*(\d|inf) ?[\])[]`,
  String.raw`(^|[^\p{L}\d])\d[\d.,]* ?[\p{L}%\p{Sc}]*( ?[-~至到] ?| (to|bis|à|a|and|through) )\p{Sc}?\d`,
  String.raw`\b(under|over|below|above|than|up to|at least|at most) \p{Sc}?\d`,
  String.raw`\d.* (or|and) (more|less|fewer|over|under|above|below|up|older|younger)\b|\d.{0,3}以[上下]`,
].join("|");

/** Whether a person would take a label for a range, though `spanOf` may not read it. A date is none. */
export function looksLikeRange(label: string): boolean {
  return !/^\d{4}-\d\d(-\d\d)?$/.test(label) && new RegExp(RANGE_SIGNS, "u").test(normalised(label));
}

const MONTH = "(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])";

/** Whether a label is what a spreadsheet makes of a range such as 1-2 or 10-19. */
export const isRangeAsDate = (label: string): boolean =>
  new RegExp(String.raw`^(\d\d?(-|\. ?)${MONTH}|${MONTH}[- ]\d\d)$`, "i").test(label);

/** Whether a label is a run of grades, such as A-C or B1 to B5. */
export const isRunOfGrades = (label: string): boolean => /^[A-Z]\d?( ?[-–] ?| to )[A-Z]\d?$/.test(label);
