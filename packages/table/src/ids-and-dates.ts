// IDs and dates that pass for numbers or categories. Name and values are judged together, so that no amount or count
// is taken for one.
import type { ColumnSummary } from "./summary";
import { anyOf, wholeWords, wordsOf } from "./words";

const AMOUNT = /* @__PURE__ */ wholeWords(
  `amount amt amnt income inc salary wages? pay earnings revenue turnover sales balance bal limit price value cost debt
  principal worth rent collateral ead payments? exposure upb assets savings deposits? sum total count cnt score ratio rate pct percent avg mean
  mileage miles km population betrag einkommen gehalt saldo monto importe ingresos? renda valor montant revenus?`,
  "金额 收入 余额 额度 金額 сумма доход",
);
const DURATION = /* @__PURE__ */ wholeWords(
  "days months years weeks hours minutes seconds secs mths since until to diff age elapsed duration num number flag has is",
  "天数",
);
const DATE = /* @__PURE__ */ wholeWords(
  `dates? dt dte datetime timestamp ts yyyymm(dd)? yy?mm year_month fecha \\w*datum дата tarihi?
  (app|application|open|close|start|end|issue|orig|origination|due|create|created|update|report|snapshot|loan|book)date`,
  "日期 年月 日付 날짜 일자",
);
/** Words that a date often has, and other columns too. */
const EVENT = `opened open closed issued? created updated booked booking applied application app approved approval
  originated origination orig funded disbursed disbursal disbursement decision signup registered joined started snapshot
  report reporting observation obs as_of vintage cohort`;
const TIME = /* @__PURE__ */ wholeWords(
  `${EVENT} start end maturity expiry time day month quarter qtr week period d on at data ym mes mois monat periodo`,
  "时间",
);
const YEAR = /* @__PURE__ */ new RegExp(
  `^(${anyOf(`${EVENT} loan account contract fiscal calendar activity of`)} ?)*${anyOf("year yr yyyy fy jahr ano anio annee anno год 年份")}( ${anyOf(`${EVENT} loan of`)})*$`,
);
const COHORT = /^((loan|orig|origination|booking) )?(cohort|vintage)( (id|month|period|quarter|year))?$/;
/** 20240131 or 202401. */
const DIGIT_DATE = /^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])?(\d{6})?$/;

/** Whether a column's name suggests a date, so that even numbers with fractions may be one. */
export const mayBeDate = (name: string): boolean => [DATE, TIME].some((pattern) => pattern.test(wordsOf(name)));

/** Whether numbers are dates: 20240131, 202407, years, a spreadsheet's or SAS's serial days, or Unix times. */
export function isNumberedDate(summary: ColumnSummary): boolean {
  const { min = 0, max = 0, whole } = summary;
  const words = wordsOf(summary.name);
  const within = (low: number, high: number): boolean => min >= low && max <= high;
  if (min === max) return false;
  if (whole && (COHORT.test(words) || (YEAR.test(words) && within(1950, 2100)))) return true;
  const isDuration = DURATION.test(words);
  const isAmount = AMOUNT.test(words);
  // In `payment_date` the date is the subject, and in `balance_at_date` or `due_date_amount` it is not.
  const isSubject =
    !isAmount ||
    /^(date|dt|fecha) /.test(words) ||
    (!/ (at|on|by) /.test(words) && !AMOUNT.test(words.split(" ").at(-1) as string));
  if (DATE.test(words) && isSubject && !isDuration) return max > 1000 && (whole || min > 1000);
  const ends = [String(min), String(max)];
  const isTime = TIME.test(words) && !isAmount && !isDuration;
  if (ends[0].length === ends[1].length && ends.every((end) => DIGIT_DATE.test(end)))
    return isTime || (whole === true && (!isAmount || TIME.test(words)));
  if (isAmount || isDuration) return false;
  const isUnixTime = (from: number): boolean => [1, 1e3, 1e6, 1e9].some((unit) => within(from * unit, 2.1e9 * unit));
  // With a name, from 1950 to 2064, or in SAS's days from 1990. With none, only from 1990 to 2035.
  if (isTime)
    return (within(10_958, 60_000) && max < 2 * min) || isUnixTime(3e8) || (within(19_501, 21_004) && whole === true);
  return whole === true && (within(32_874, 49_310) || isUnixTime(9.4e8)) && summary.distinct >= 12;
}

const PERSON = `customer cust client clnt borrower member user applicant person party cif debtor obligor household kunden?
  cliente klant клиента?`;
const RECORD = `${PERSON} loan account acct acc application app appl contract agreement facility card case policy order
  listing transaction txn record row serial sequence seq ref reference unique national tax passport phone mobile vertrags?
  konto contrato cuenta credito prestamo contrat compte dossier договора`;
const KEY = "id ids identifier uuid guid key pk";
const NUMBER = "no nr nbr num number nummer numero code cd ref reference hash sk номер";
const NAMED_KEY = /* @__PURE__ */ new RegExp(
  `(^| )${anyOf(RECORD)} ?${anyOf(KEY)}( |$)|(^| )${anyOf(KEY)} (de |do )?${anyOf(`${RECORD} curr prev`)}$|^${anyOf(`${KEY} uid cid cif ssn iban cpf msisdn`)}$|(客户|用户|账户|合同|贷款|申请|顧客|会员) ?(id|号|编号|番号)`,
);
const NAMED_NUMBER = /* @__PURE__ */ new RegExp(
  `(^| )${anyOf(RECORD)} ?${anyOf(NUMBER)}$|^${anyOf(`${NUMBER} cod codigo`)} (de |do )?${anyOf(RECORD)}$|^${anyOf(`${PERSON} account acct agreement contract reference`)}$`,
);
const ANY_KEY = /* @__PURE__ */ new RegExp(`(^| )${anyOf(KEY)}$|^id `);

/** Whether so many distinct values, in so many rows, are too many for a category. */
export const hasManyValues = (distinct: number, rows: number): boolean => distinct > Math.max(50, rows / 20);

/** Whether text or whole numbers are an ID that recurs, as a customer's does in a table of loans or of months. */
export function isRepeatedId(summary: ColumnSummary, filled: number): boolean {
  const { type, min = 0, max = 0 } = summary;
  const words = wordsOf(summary.name);
  if (NAMED_KEY.test(words)) return summary.distinct >= 20;
  // A count, such as `account_num`, starts near 0 and has few values.
  if (NAMED_NUMBER.test(words) && !AMOUNT.test(words))
    return summary.distinct >= (type === "category" || min >= 100 ? 20 : min >= 1 ? 100 : Math.max(100, filled / 20));
  // A branch or a product has many rows to each value, and is a category.
  if (ANY_KEY.test(words)) return hasManyValues(summary.distinct, filled);
  const isFixedWidth = min >= 1e8 && String(min).length === String(max).length;
  return isFixedWidth && !AMOUNT.test(words) && hasManyValues(summary.distinct, filled);
}
