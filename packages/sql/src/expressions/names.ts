import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import type { Dialect } from "../dialects/dialect";

const NAME_PART = /(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|([^."`][^.]*))(?:\.(?!$)|$)/gy;

/** A table's name as SQL. Dots separate a schema from it, and a part that holds a dot goes in double quotes. */
export function tableSql(dialect: Dialect, name: string): string {
  const parts = [...name.matchAll(NAME_PART)];
  if (name === "" || parts.map(([whole]) => whole).join("") !== name) {
    throw new OptionError(
      `${optionName("table")} ${quote(name)} is not a name such as loans, risk.loans or risk."loans.2024".`,
      "table",
    );
  }
  return dialect.identifier(
    ...parts.map(([, quoted, ticked, plain]) => plain ?? quoted?.replaceAll('""', '"') ?? ticked.replaceAll("``", "`")),
  );
}

/** Refuses names that the engine would take for one column, since it would then read the wrong one in silence. */
export function checkDistinct(dialect: Pick<Dialect, "title" | "identifierKey">, names: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const name of names) {
    const other = seen.get(dialect.identifierKey(name)) ?? name;
    if (other !== name) throw new InputError(`${dialect.title} cannot tell ${quote(other)} from ${quote(name)}.`);
    seen.set(dialect.identifierKey(name), name);
  }
}

/** `wanted`, with underscores before it until no name in `taken` starts with it. It is safe to add a suffix to. */
export function freePrefix(wanted: string, taken: readonly string[]): string {
  return taken.some((name) => name.toLowerCase().startsWith(wanted)) ? freePrefix(`_${wanted}`, taken) : wanted;
}
