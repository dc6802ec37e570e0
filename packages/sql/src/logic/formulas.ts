import type { ColumnStep, Formula, Operation } from "@scorecard/runtime";
import { monthsOf } from "./dates";
import { type Branch, isPresent, joined, type Language } from "./language";
import { conditionOf } from "./rules";

/** A number that is finite and is none of `codes`, or else a missing value. */
function usable(language: Language, value: string, codes: readonly number[] = []): string {
  const { apply, double } = language;
  const tests = [isPresent(language, value), apply("<=", apply("abs", value), double(Number.MAX_VALUE))];
  if (codes.length > 0) tests.push(apply("not", language.isIn(value, codes.map(double))));
  return language.choose([[apply("and", ...tests), value]]);
}

function columnStep(language: Language, step: ColumnStep, value: string): string {
  if (step.type === "date") return value;
  if (step.type === "number") return usable(language, value, step.special);
  const { apply, choose, double } = language;
  const isMissing = conditionOf(language, { ...step, in: step.missingValues, missing: true }, "category", value);
  const listed: Branch[] = step.in.length > 0 ? [[conditionOf(language, step, "category", value), double(1)]] : [];
  return choose([[apply("not", isMissing), listed.length > 0 ? choose(listed, double(0)) : double(0)]]);
}

/** It repeats `operate` in the runtime. Each operand is a name or a constant, so it may be used twice. */
function operationStep(language: Language, operation: Operation, [a, b = a, c]: readonly string[]): string {
  const { apply, choose, define, double } = language;
  const ifPresent = (result: string, operands = [a, b]): string => {
    const tests = [...new Set(operands)].map((operand) => isPresent(language, operand));
    return choose([[joined(language, "and", tests), result]]);
  };
  const truth = (test: string): string => choose([[test, double(1)]], double(0));
  const isZero = (value: string): string => apply("=", value, double(0));
  switch (operation) {
    case "+":
    case "-":
    case "*":
      return apply(operation, a, b);
    case "/":
      return ifPresent(choose([[apply("not", isZero(b)), apply("/", a, b)]]));
    case "abs":
      return apply("abs", a);
    case "min":
    case "max":
      return ifPresent(choose([[apply(operation === "min" ? "<" : ">", a, b), a]], b));
    case "if":
      return ifPresent(choose([[isZero(a), c]], b), [a]);
    case "coalesce":
      return choose([[apply("isMissing", a), b]], a);
    case "<":
    case "<=":
    case "==":
      return ifPresent(truth(apply(operation === "==" ? "=" : operation, a, b)));
    case "and":
    case "or":
      return ifPresent(truth(apply(operation, apply("not", isZero(a)), apply("not", isZero(b)))));
    case "not":
      return ifPresent(truth(isZero(a)));
    case "missing":
      return truth(apply("isMissing", a));
    case "days":
      return apply("-", b, a);
    case "months": {
      const [from, to] = [a, b].map((days) => monthsOf(language, days));
      const whole = (high: string, low: string): string => apply("floor", apply("-", high, low));
      const backwards = apply("-", double(0), whole(from, to));
      return define("step", "double", ifPresent(choose([[apply("<", to, from), backwards]], whole(to, from))));
    }
  }
}

/** A derived column. `columnValue` gives a column once read: a number, a category's text, or a date as days since 1970. */
export function formulaOf(language: Language, { steps }: Formula, columnValue: (column: string) => string): string {
  const values: string[] = [];
  for (const step of steps) {
    if (step.type === "constant") values.push(language.double(step.value));
    else {
      const value =
        step.type === "operation"
          ? operationStep(
              language,
              step.operation,
              step.of.map((at) => values[at]),
            )
          : columnStep(language, step, columnValue(step.column));
      values.push(language.define("step", "double", value));
    }
  }
  return language.define("derived", "double", usable(language, values[steps.length - 1]));
}
