import type { HistoryFindings } from "@scorecard/card/history";
import { definitionInWords, joinInWords, outcomesTable, rollsTable, sensitivityTable } from "@scorecard/report/parts";
import { printable, shellWord } from "../text";
import { notedText, tableText } from "./table";

function proposalText({ proposal, definition }: HistoryFindings): string {
  const lines = [
    proposal?.badFrom && `Proposed: --bad-from ${shellWord(definition.badFrom)}. ${proposal.badFrom.evidence}`,
    proposal?.window && `Proposed: --window ${definition.window}. ${proposal.window.evidence}`,
    "No outcomes are written until you give both --bad-from and --window.",
  ];
  return lines.flatMap((line) => (line ? [printable(line)] : [])).join("\n");
}

/** The outcomes, or else the evidence for choosing them. A run that only builds today's accounts shows neither. */
export function historyText(found: HistoryFindings, hasToday: boolean): string {
  const { accounts, periods, definition } = found;
  const late =
    definition.lateFrom === undefined ? "No status is late." : `Late is from the status ${definition.lateFrom}.`;
  const heading = [
    `${accounts} accounts, by ${periods.unit} from ${periods.first} to ${periods.last}. ${late}`,
    joinInWords(found) ?? [],
  ];
  const body = found.outcomes
    ? [printable(definitionInWords(found)), notedText(outcomesTable(found))]
    : hasToday && !found.afterObservation
      ? []
      : [tableText(rollsTable(found)), tableText(sensitivityTable(found)), proposalText(found)];
  return [heading.flat().map(printable).join("\n"), ...body].join("\n\n");
}
