import { possibleScores } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import { formatNumber } from "@scorecard/report";
import { segmentRulesTable } from "@scorecard/report/parts";
import { type Card, type Variable, variableTitle } from "@scorecard/runtime";
import type { CardProps } from "../state/built";
import { model } from "../state/project";
import { setScale } from "../state/rescale";
import { editorLink } from "../state/route";
import { Options } from "../ui/option";
import { OptionFold } from "../ui/option-fold";
import { Figure, Figures, Notes, Panel, Warnings } from "../ui/parts";
import { ReportTable, Table } from "../ui/table";
import { rateName } from "../ui/words";
import { optionsIn } from "./places";

function Points({ variable, editable }: { variable: Variable; editable: boolean }) {
  const { bins, coefficient, pValue, iv } = variable;
  const name = variableTitle(variable);
  const total = sum(bins.map((bin) => bin.count));
  const p = formatNumber(pValue, "p");
  const note =
    coefficient !== undefined && `IV ${formatNumber(iv)} · coefficient ${formatNumber(coefficient)} · p ${p}`;
  const link = editable && (
    <a href={editorLink(variable.name, variable.segment)} aria-label={`Edit bins of ${name}`}>
      Edit bins
    </a>
  );
  return (
    <Panel title={name} note={note} aside={link}>
      <Table
        title={`Points of ${name}`}
        rows={bins}
        columns={[
          { header: "Bin", cell: (bin) => bin.label },
          { header: "Share", format: "percent", cell: (bin) => bin.count / total },
          { header: rateName(), format: "percent", cell: (bin) => bin.bad / bin.count },
          { header: "Points", format: "exact", cell: (bin) => <b>{formatNumber(bin.points, "exact")}</b> },
        ]}
      />
    </Panel>
  );
}

function Scale({ card }: { card: Card }) {
  const { variables, scale, policy, basePoints = 0 } = card;
  return (
    <>
      <Figures>
        <Figure
          name="Variables"
          value={variables.length}
          detail={basePoints !== 0 && `Everyone also gets ${basePoints} points`}
        />
        <Figure name="Possible scores" value={possibleScores(card).join(" to ")} />
        <Figure
          name={`Odds at ${scale.baseScore}`}
          value={`${scale.baseOdds} to 1`}
          detail={card.calibration ? "Before its calibration" : `Doubling every ${scale.pdo} points`}
        />
        {policy?.cutoff !== undefined && (
          <Figure name="Cut-off" value={policy.cutoff} detail="The riskiest score that is approved" />
        )}
      </Figures>
      {policy?.grades && (
        <p class="note">
          Grades:{" "}
          {policy.grades.map(({ name, from }) => (from === undefined ? name : `${name} from ${from}`)).join(", ")}.
        </p>
      )}
      {segmentRulesTable(card).map((table) => (
        <ReportTable key={table.title} table={table} />
      ))}
    </>
  );
}

const kindInWords = ({ style, scale, id }: Card): string =>
  `${style === "imported" ? "An" : "A"} ${style} card, on which a higher score is ${scale.higherIs ?? "safer"}. Its model ID is ${id}.`;

export function CardScreen({ card, built }: Partial<CardProps>) {
  return (
    <>
      <Warnings texts={built?.fitted.warnings ?? []} />
      <Panel title="Scale" note={card && kindInWords(card)}>
        {card && <Scale card={card} />}
        {!model.value && (
          <>
            <Options names={optionsIn("scale")} onChange={setScale} />
            <OptionFold title="Other scales" names={optionsIn("otherScales")} onChange={setScale} />
          </>
        )}
        <Notes texts={built?.fitted.notes ?? []} />
      </Panel>
      <div class="pair">
        {card?.variables.map((variable) => (
          <Points key={variableTitle(variable)} variable={variable} editable={built !== undefined} />
        ))}
      </div>
    </>
  );
}
