import { type Card, defaultMissingReason, quote, type Variable } from "@scorecard/runtime";
import { type CardSettings, choicesFor, type VariableChoices } from "../options/card-options";

/** A variable with the wording and the codes of its reasons. */
export function withReasons(variable: Variable, settings: CardSettings): Variable {
  const { reason, reasonCode, missingReason, binReasons = {} } = choicesFor(settings, variable.name);
  const own = new Map(Object.entries(binReasons));
  const bins = variable.bins.map((bin) => ({ ...bin, ...own.get(bin.label) }));
  return { ...variable, reason, reasonCode, missingReason: missingReason ?? defaultMissingReason(variable), bins };
}

/** The choices that give a variable the reasons that it has. */
export function reasonChoices({ reason, reasonCode, missingReason, bins }: Variable): VariableChoices {
  const worded = bins.filter((bin) => (bin.reason ?? bin.reasonCode) !== undefined);
  const binReasons = Object.fromEntries(
    worded.map((bin) => [bin.label, { reason: bin.reason, reasonCode: bin.reasonCode }]),
  );
  return { reason, reasonCode, missingReason, binReasons };
}

/** A warning for each bin that has a reason in the settings and is not in its variable, as after a change of bins. */
export function unusedReasons({ variables }: Card, settings: CardSettings): string[] {
  return variables.flatMap(({ name, bins }) =>
    Object.keys(choicesFor(settings, name).binReasons ?? {})
      .filter((label) => !bins.some((bin) => bin.label === label))
      .map(
        (label) =>
          `${quote(name)} has no bin ${quote(label)}, so its reason is not used. The bins are ${bins.map((bin) => quote(bin.label)).join(", ")}.`,
      ),
  );
}
