import { type Card, PLAIN_CELL } from "@scorecard/runtime";
import { type Language, type Operator, wildcardRegex } from "@scorecard/sql/parts";
import { literal } from "./literals";
import { codeParts, resultArguments } from "./printer";

const HELPERS = `
def _refuse(message):
    raise ValueError(message)


def _narrowed(value):
    """pandas widens a 4-byte 0.7 to 0.699999988079071. This gives such a float back its own digits."""
    if not WIDENED_FLOATS or not abs(value) < 3e38 or value.is_integer():
        return value
    single = pack("f", value)
    if unpack("f", single)[0] != value:
        return value
    short = next(each for each in (float("%.*g" % (n, value)) for n in range(6, 10)) if pack("f", each) == single)
    return short if len(repr(value)) - len(repr(short)) >= 3 else value


def _cell(row, name):
    """A cell as a plain number, boolean or text, which is empty for a missing value."""
    if name not in row:
        _refuse(f"Column {name!r} is missing. Pass None for a missing value.")
    cell, kind = row[name], type(row[name]).__name__
    # These are the missing values of pandas, and then the scalars of NumPy. A short float goes by its digits.
    if cell is None or kind in ("NAType", "NaTType") or cell != cell:
        return ""
    if isinstance(cell, Decimal) or kind in ("float16", "float32"):
        return float(str(cell))
    if isinstance(cell, datetime) and cell.tzinfo:
        cell = cell.astimezone(timezone.utc).replace(tzinfo=None)
    if isinstance(cell, date) or kind == "datetime64":
        return str(cell)
    if hasattr(cell, "item"):
        cell = cell.item()
    if not isinstance(cell, (str, int, float)):
        _refuse(f"Column {name!r} must be a number or text.")
    return _narrowed(cell) if isinstance(cell, float) else cell


def _text(cell, name):
    if isinstance(cell, str):
        return cell.strip(SPACES)
    if isinstance(cell, int):
        return str(cell).lower()
    if cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    _refuse(f"Column {name!r} is read as text, so pass {cell!r} as text.")


def _result(values, flags, most, reasons, codes=None):
    """Leaves out what does not apply to the row, which is nan here. A row that a rule decides has no score and no reasons."""
    result = {"score": None, "probability": None, "flags": [flag for flag in flags if flag]}
    result.update((name, value) for name, value in values.items() if value == value)
    if result["score"] is not None and most > 0:
        result["reasons"] = [reason for reason in reasons if reason == reason][:most]
        if codes:
            result["reasonCodes"] = [code if code == code else None for code in codes[: len(result["reasons"])]]
    return result
`;

const INFIX: Partial<Record<Operator, string>> = { "=": "==", concat: "+" };

function python() {
  const { shared, constant, list, constants, locals } = codeParts("nan");
  const matches = (source: string, text: string): string =>
    `${constant(`re.compile(${literal(source)}, re.S)`)}.fullmatch(${text})`;
  const unary: Partial<Record<Operator, (operand: string) => string>> = {
    not: (test) => `(not ${test})`,
    // math.floor refuses nan.
    floor: (value) => `(${value} // 1)`,
    isMissing: (value) => `(${value} != ${value})`,
    isBlank: (text) => `(${text} == "")`,
    lower: (text) => `${text}.lower()`,
    isPlainNumber: (text) => matches(PLAIN_CELL.number, text),
    toNumber: (text) => `float(${text})`,
  };
  const language: Language = {
    ...shared,
    cell({ name, type }) {
      const cell = shared.define("raw", "string", `_cell(row, ${literal(name)})`);
      const text = `_text(${cell}, ${literal(name)})`;
      if (type !== "number") return { text: shared.define("cell", "string", text) };
      const isNumber = `type(${cell}) in (int, float)`;
      return {
        stored: shared.define("stored", "double", `float(${cell}) if ${isNumber} else nan`),
        text: shared.define("cell", "string", `"" if ${isNumber} else ${text}`),
      };
    },
    apply: (operator, ...operands) =>
      operands.length > 1
        ? `(${operands.join(` ${INFIX[operator] ?? operator} `)})`
        : (unary[operator]?.(operands[0]) ?? `${operator}(${operands[0]})`),
    choose: (branches, otherwise = "nan") =>
      `(${branches.map(([test, result]) => `${result} if ${test} else `).join("")}${otherwise})`,
    isIn: (value, items) =>
      items.length > 1 ? `(${value} in ${list(`{${items.join(", ")}}`)})` : `(${value} == ${items[0]})`,
    greatest: (operands) => `max(${operands.join(", ")})`,
    descending(values) {
      const sorted = shared.define("ranked", "integer", `sorted([${values.join(", ")}], reverse=True)`);
      return values.map((_, r) => `${sorted}[${r}]`);
    },
    trim: (text, characters) => `${text}.strip(${list(literal(characters))})`,
    replace: (text, from, to) => `${text}.replace(${literal(from)}, ${literal(to)})`,
    substring: (text, skip, length) => `${text}[${skip}:${skip + length}]`,
    like: (text, wildcards) => matches(wildcardRegex(wildcards), text),
    refuse: (message, text) => `_refuse(${literal(message)} + ${text})`,
  };
  return { language, constants, locals };
}

/** A module that needs only the standard library of Python 3.8. */
export function cardPython(card: Card, most: number): string {
  const { language, constants, locals } = python();
  const results = resultArguments(language, card, "    ", literal);
  return `"""Scorecard model ${card.id}. Generated by scorecard export: do not edit."""

import re
from datetime import date, datetime, timezone
from decimal import Decimal
from math import exp, nan
from struct import pack, unpack

MODEL_ID = ${literal(card.id)}
REASONS = ${most}
# Set this to False from the caller if a value such as 0.699999988079071 is meant as it stands.
WIDENED_FLOATS = True
SPACES = ${literal(PLAIN_CELL.spaces)}
${constants.map(({ name, expression }) => `${name} = ${expression}\n`).join("")}
${HELPERS}

def score(row, reasons: int = REASONS) -> dict:
    """Scores one applicant, given as a dict or a row of pandas."""
${locals.map(({ name, expression }) => `    ${name} = ${expression}\n`).join("")}    return _result(${results})
`;
}
