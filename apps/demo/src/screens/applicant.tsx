import { signal } from "@preact/signals";
import { pointsLost } from "@scorecard/card/workbench";
import { formatNumber } from "@scorecard/report";
import { type Card, cardInputs, createScorer, type Input, percent, type Scored } from "@scorecard/runtime";
import type { CardProps } from "../state/built";
import { Labelled } from "../ui/inputs";
import { Figure, Figures, Panel } from "../ui/parts";
import { Table } from "../ui/table";
import { withLabels } from "../ui/words";

const REASONS = 4;

/** An applicant is no choice of the card, so it is in no config and is never stored. */
const typed = signal<ReadonlyMap<string, string>>(new Map());

const rulesOf = (card: Card, name: string) =>
  [...card.variables, ...(card.segmentColumns ?? [])]
    .flatMap(({ rules }) => rules)
    .filter(({ column }) => column === name);

/** A value near the middle of the card's bins, so that the form starts with somebody to score. */
function exampleOf(card: Card, { name, spelled = card.definition?.decimal }: Input): string {
  const [rule] = rulesOf(card, name);
  const values = rule?.type === "number" ? rule.cuts : (rule?.groups.flat() ?? []);
  const value = values[values.length >> 1] ?? "";
  return typeof value === "number" ? String(value).replace(".", spelled ?? ".") : value;
}

function Entry({
  card,
  input: { name, type },
  text,
  onText,
}: {
  card: Card;
  input: Input;
  text: string;
  onText: (text: string) => void;
}) {
  const known = new Set(rulesOf(card, name).flatMap((rule) => (rule.type === "category" ? rule.groups.flat() : [])));
  return (
    <Labelled label={name}>
      {(control) => (
        <>
          <input
            {...control}
            type="text"
            autocomplete="off"
            list={type === "category" ? `${control.id}-list` : undefined}
            value={text}
            onInput={(event) => onText(event.currentTarget.value)}
          />
          <datalist id={`${control.id}-list`}>
            {[...known].map((category) => (
              <option key={category} value={category} />
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  );
}

function Verdict({ card, scored }: { card: Card; scored: Scored }) {
  const {
    score,
    probability,
    decision,
    referral,
    denial,
    segment,
    grade,
    flags,
    reasons = [],
    explanation = [],
  } = scored;
  const lost = pointsLost(card, scored);
  if (score === null)
    return (
      <p role="status">
        {decision === "decline"
          ? `Declined by a rule, and not scored: ${denial}.`
          : `Referred to a person, and not scored: ${referral}.`}
      </p>
    );
  return (
    <>
      <div role="status">
        <Figures>
          <Figure name="Score" value={formatNumber(score, "exact")} detail={grade && `Grade ${grade}`} />
          {segment !== undefined && <Figure name="Segment" value={segment} />}
          <Figure
            name={card.target?.outcome === "share" ? "Expected share" : "Chance of bad"}
            value={probability === null ? "Not known" : percent(probability, 2)}
          />
          {decision && <Figure name="Decision" value={decision} detail={referral ?? denial} />}
        </Figures>
      </div>
      {flags.length > 0 && (
        <p class="message amber">Rare or never seen in development, so scored with caution: {flags.join("; ")}.</p>
      )}
      <h3>Reasons</h3>
      <p class="note">
        {reasons.length > 0
          ? "What costs most points against the average applicant."
          : "No variable is below its average points."}
      </p>
      <ol aria-label="Reasons">
        {reasons.map((reason) => (
          <li key={reason}>
            {reason}
            {lost.has(reason) && <span class="note"> · {formatNumber(lost.get(reason), "number", 1)} points lost</span>}
          </li>
        ))}
      </ol>
      <div class="totalled">
        <Table
          title="Points of the applicant"
          rows={[
            ...explanation,
            ...(card.basePoints ? [{ variable: "Base points", bin: "", points: card.basePoints }] : []),
            { variable: "Total", bin: "", points: score },
          ]}
          columns={[
            { header: "Variable", cell: ({ variable }) => variable },
            { header: "Bin", cell: ({ bin }) => bin },
            { header: "Points", format: "exact", cell: ({ points }) => points },
          ]}
        />
      </div>
    </>
  );
}

export function Applicant({ card }: CardProps) {
  const inputs = cardInputs(card);
  const row = Object.fromEntries(
    inputs.map((input) => [input.name, typed.value.get(input.name) ?? exampleOf(card, input)]),
  );
  function verdict() {
    try {
      return <Verdict card={card} scored={createScorer(card, { reasons: REASONS, explain: true }).score(row)} />;
    } catch (error) {
      return (
        <p class="message red" role="alert">
          {withLabels((error as Error).message)} Correct it, or leave it empty if it is missing.
        </p>
      );
    }
  }
  return (
    <div class="pair">
      <Panel title="Details" note="An empty box is a missing value. What you type here is not stored.">
        <div class="fields">
          {inputs.map((input) => (
            <Entry
              key={input.name}
              card={card}
              input={input}
              text={row[input.name]}
              onText={(text) => {
                typed.value = new Map(typed.value).set(input.name, text);
              }}
            />
          ))}
        </div>
      </Panel>
      <Panel title="Result">{verdict()}</Panel>
    </div>
  );
}
