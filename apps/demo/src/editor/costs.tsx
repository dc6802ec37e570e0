import type { Binning } from "@scorecard/binning/parts";
import { formatNumber } from "@scorecard/report";
import type { Card } from "@scorecard/runtime";
import { useRef } from "preact/hooks";
import type { Rows, Study } from "../choices/files";
import { useAnswer } from "../state/answer";
import { Figure, Figures } from "../ui/parts";
import { signed } from "../ui/words";

interface Props {
  readonly binning: Binning;
  readonly automatic: Binning;
  readonly study: Study;
  readonly rows: Rows;
  readonly card: Card;
  readonly dragging: boolean;
  /** Whether the counts are those of these bins, and not of the ones before. */
  readonly exact: boolean;
}

/** What the edits of a column have cost, against its automatic bins. */
export function Costs({ binning, automatic, study, rows, card, dragging, exact }: Props) {
  const rules = JSON.stringify(binning.rule);
  const edited = rules !== JSON.stringify(automatic.rule);
  // The refit that follows an edit matters only if it changes the other variables.
  const others = card.variables
    .flatMap(({ name, rules }) => (name === binning.name ? [] : JSON.stringify(rules)))
    .sort();
  const request = { study, rows, card, others, automatic: automatic.rule };
  useAnswer("prepareEffect", dragging && request, [study, others]);
  const effect = useAnswer("effect", edited && !dragging && { ...request, edited: binning.rule }, [
    study,
    rules,
    others,
  ]);
  const lastEdit = useRef<{ rules?: string; iv?: number; before?: number }>({}).current;
  if (exact && !dragging && lastEdit.rules !== rules)
    Object.assign(lastEdit, { rules, iv: binning.iv, before: lastEdit.iv });
  const before = lastEdit.rules === rules ? lastEdit.before : lastEdit.iv;

  const { value, error, busy } = effect;
  const noise =
    value &&
    `± ${formatNumber(2 * value.stdError, "number", 4)}${Math.abs(value.change) <= 2 * value.stdError ? ", within noise" : ""}`;
  return (
    <Figures>
      <Figure
        name="IV"
        value={formatNumber(binning.iv, "number", 4)}
        detail={before === undefined ? "On the training rows" : `${signed(binning.iv - before, 4)} from the last edit`}
      />
      <Figure
        name="Change in IV"
        value={edited ? signed(binning.iv - automatic.iv, 4) : "–"}
        detail={edited ? "Against the automatic bins" : "These are the automatic bins"}
      />
      <Figure
        name="Effect on validation Gini"
        stale={edited && busy}
        value={edited ? (value ? signed(value.change, 4) : "…") : "–"}
        detail={edited ? (error?.message ?? noise ?? "Cross-validating") : "Edit a bin to see it"}
      />
    </Figures>
  );
}
