import { type Card, cardInputs, codeText, type Input, OptionError, optionName, quote } from "@scorecard/runtime";
import { checkDistinct, type Field, freePrefix } from "@scorecard/sql/parts";
import { expectedCases, type RawCell } from "../cases/cases";
import { checkKept, outputColumns } from "../logic/columns";
import { agreesWith, SELF_TEST_FAILURE } from "../logic/self-test";
import { assignment, CELL_BYTES, indented, sasLanguage } from "./language";
import { hexText, sasDouble, sasName, sasText } from "./literals";

export interface SasSettings {
  readonly table: string;
  readonly keep: readonly string[];
  readonly reasons: number;
  readonly selfTest?: boolean;
}

const DATA_SET = /^([a-z_]\w{0,7}\.)?[a-z_]\w{0,31}$/i;
const WRITTEN = /^(work\.)?(scored|scorecard_cases)$/i;

/** Puts a column of either type into the numeric variable `stored` or the character variable `text`. */
function readColumn({ type, special = [] }: Input, column: string, stored: string, text: string): string {
  const isDatetime = `upcase(fmtinfo(vformatn(${column}), 'cat')) = 'DATETIME'`;
  const numeric = {
    number: `${stored} = ${column};`,
    category: `${text} = left(putn(${column}, 'best32.'));`,
    date: `${text} = putn(ifn(${isDatetime}, floorz(${column} / 86400), ${column}), 'yymmdd10.');`,
  }[type];
  const letters = special.map((code) => `else if ${column} = ${codeText(code)} then ${stored} = ${sasDouble(code)};\n`);
  return `call missing(${stored}, ${text});
if vtype(${column}) = 'C' then ${text} = cats(${column});
${letters.join("")}else if not missing(${column}) then ${numeric}`;
}

/** Text beyond ASCII is given by its bytes, so that a file read in the wrong encoding fails the test. */
function constantOf(value: RawCell | undefined, isText: boolean): string {
  if (!isText) return typeof value === "number" ? sasDouble(value) : ".";
  const text = String(value ?? "");
  return /^[ -~]*$/.test(text) ? sasText(text) : hexText(text);
}

/** A DATA step that scores a data set into `scored`. The cases of its self-test pass through the same statements. */
export function cardSas(card: Card, { table, reasons, selfTest, ...settings }: SasSettings): string {
  if (!DATA_SET.test(table))
    throw new OptionError(
      `${optionName("table")} ${quote(table)} is not a SAS data set such as loans or risk.loans.`,
      "table",
    );
  if (WRITTEN.test(table))
    throw new OptionError(
      `${optionName("table")} cannot be ${quote(table)}, which the program would replace.`,
      "table",
    );
  const inputs = cardInputs(card);
  const keep = [...new Set(settings.keep)];
  const names = [...new Set([...keep, ...inputs.map(({ name }) => name)])];
  checkDistinct({ title: "SAS", identifierKey: (name) => name.toLowerCase() }, names);
  const prefix = freePrefix("c_", names);
  // An input is renamed unless it is kept, since it may share its name with a result.
  const raw = inputs.map((input, i) => ({
    input,
    column: keep.includes(input.name) ? sasName(input.name) : `${prefix}column${i + 1}`,
    stored: `${prefix}stored${i + 1}`,
    text: `${prefix}raw${i + 1}`,
  }));
  const { language, fields, lengthOf } = sasLanguage(prefix, ({ name, type }) => {
    const { stored, text } = raw[inputs.findIndex((input) => input.name === name)];
    return type === "number" ? { stored, text } : { text };
  });
  const outputs = outputColumns(language, card, { reasons });
  checkKept(keep, outputs);

  const number = `${prefix}case`;
  const expected = outputs.map((output) => ({ ...output, name: `${prefix}expected_${output.name}` }));
  const declared = (some: readonly Field[]): string[] =>
    some.map(({ name, type, expression }) => `${name} ${type === "string" ? `$ ${lengthOf(expression)}` : 8}`);
  const cellLengths = raw.map(({ stored, text }) => `${stored} 8 ${text} $ ${CELL_BYTES}`);
  const lengths = (lines: string[]): string => `length\n${indented(lines.join("\n"))};`;
  const step = (heading: string, statements: string[]): string =>
    `data ${heading};\n${indented(statements.join("\n"))}\nrun;\n`;

  const cases = (selfTest ? expectedCases(card, reasons) : []).map(({ cells, results }, n) => {
    const given = raw.map(({ input, stored, text }, i) => {
      const isStored = input.type === "number" && typeof cells[i] === "number";
      return `${stored} = ${constantOf(cells[i], false)}; ${text} = ${constantOf(isStored ? "" : cells[i], true)};`;
    });
    const wanted = expected.map(({ name, type }, i) => `${name} = ${constantOf(results[i], type === "string")};`);
    return `${number} = ${n + 1}; ${given.join(" ")}\n  ${wanted.join(" ")} output;`;
  });
  const renamed = raw.flatMap(({ input, column }) =>
    keep.includes(input.name) ? [] : `${sasName(input.name)} = ${column}`,
  );
  const source = `${table} (keep=${names.map(sasName).join(" ")}${renamed.length > 0 ? ` rename=(${renamed.join(" ")})` : ""})`;
  const reading = raw.map(({ input, column, stored, text }) => readColumn(input, column, stored, text)).join("\n");
  const found = outputs.map((output) => ({ ...output, expression: output.name }));
  const agrees = agreesWith(
    language,
    found,
    expected.map(({ name }) => name),
  );
  const failure = language.refuse(SELF_TEST_FAILURE, number);
  const scoring = step(`scored (keep=${[...keep.map(sasName), ...outputs.map(({ name }) => name)].join(" ")})`, [
    lengths([...cellLengths, ...declared([...fields, ...outputs])]),
    `set ${selfTest ? "scorecard_cases " : ""}${source};`,
    selfTest ? `if missing(${number}) then do;\n${indented(reading)}\nend;` : reading,
    ...[...fields, ...outputs].map(({ name, expression }) => assignment(name, expression)),
    ...(selfTest ? [`if missing(${number}) then output;`, `else if not ${agrees} then ${failure}`] : []),
  ]);
  return [
    `/* Scorecard model ${card.id}. Generated by scorecard export: do not edit. The file is UTF-8. */`,
    // With DKRICOND, a column that the data set lacks is an error, and not a variable of missing values.
    "options validvarname=any dkricond=error noquotelenmax;\n",
    ...(selfTest ? [step("scorecard_cases", [lengths([...cellLengths, ...declared(expected)]), ...cases])] : []),
    scoring,
  ].join("\n");
}
