import { calibrationChart, formatNumber, ksChart, rocChart } from "@scorecard/report";
import { checksTable, count, gainTable, segmentsTable, shareColumns, tabulate } from "@scorecard/report/parts";
import type { Reply } from "../engine/client";
import { type Built, isSealed, looksAt } from "../state/built";
import { rankingOf, recordSeen } from "../state/seal";
import { Drawn } from "../ui/chart";
import { OptionFold } from "../ui/option-fold";
import { Awaited, Fold, Panel, Warnings } from "../ui/parts";
import { ReportTable, Table } from "../ui/table";

import { optionsIn } from "./places";

const REDRAWN =
  "It was drawn again after you had seen a card, so some of its rows may have trained that card and steered your choices.";

/** How the test sample stands, and the button that opens it. */
export function TestSample({ fitted, ready }: Built) {
  const { cards, redrawn } = looksAt(fitted);
  if (fitted.heldBack === 0) return null;
  if (!isSealed(fitted)) {
    const doubts = [
      cards > 1 && `The test sample has been opened for ${cards} cards, and each look makes it a less fair test.`,
      redrawn && REDRAWN.replace("It", "The test sample"),
    ];
    return <Warnings texts={doubts.filter((text) => text !== false)} />;
  }
  const earlier = `It was opened for ${cards === 1 ? "an earlier card" : `${cards} earlier cards`}, and each look makes it a less fair test.`;
  return (
    <div class={redrawn || cards > 0 ? "message amber" : "message"}>
      <p>
        <b>The test sample is sealed.</b>{" "}
        {redrawn ? REDRAWN : cards === 0 && `Its ${count(fitted.heldBack)} rows have played no part.`}{" "}
        {cards > 0 && earlier} Open it when the card is final.
      </p>
      <button type="button" disabled={!ready} onClick={() => recordSeen("tested", rankingOf(fitted.card))}>
        Open the test sample
      </button>
    </div>
  );
}

type Sample = Reply<"validate">["headline"];

function Findings({ samples, warnings, edited, card, headline }: Reply<"validate"> & { edited: boolean }) {
  const isShare = card.target?.outcome === "share";
  const gains = samples.flatMap(({ name, gain }) => (gain ? { ...gain, name } : []));
  const text = `Cross-validation builds the whole card again in each fold of the training rows.${edited ? " Your own cuts have seen those rows, so it is a little optimistic." : ""}`;
  return (
    <>
      <Warnings texts={warnings} />
      <Panel title="Ranking and calibration" note={text}>
        {isShare ? (
          <ReportTable
            table={{
              title: "Figures by sample",
              ...tabulate<Sample>(samples, [{ header: "Sample", cell: ({ name }) => name }, ...shareColumns]),
            }}
          />
        ) : (
          <Table
            title="Figures by sample"
            rows={samples}
            columns={[
              { header: "Sample", cell: ({ name }) => name },
              { header: "Gini", format: "number", cell: ({ gini }) => <b>{formatNumber(gini)}</b> },
              {
                header: "95% interval",
                format: "number",
                cell: ({ giniInterval }) => giniInterval.map((end) => formatNumber(end)).join(" to "),
              },
              { header: "KS", format: "number", cell: ({ ks }) => ks },
              { header: "Rows", minor: true, format: "count", cell: ({ overall }) => overall.rows },
              {
                header: "Bad rate",
                minor: true,
                format: "percent",
                cell: ({ overall }) => overall.bad / overall.count,
              },
              {
                header: "Expected",
                minor: true,
                format: "percent",
                cell: ({ overall }) => overall.expected / overall.count,
              },
            ]}
          />
        )}
        <div class="charts">
          {[...(isShare ? [] : [rocChart, ksChart]), calibrationChart].map((chart) => (
            <Drawn key={chart} from={samples} chart={chart} />
          ))}
        </div>
      </Panel>
      {card.segments && (
        <Panel title="Segments">
          {gains.length > 0 && <ReportTable table={gainTable(gains)} />}
          <ReportTable table={segmentsTable(samples)} />
        </Panel>
      )}
      {headline.checks.length > 0 && (
        <Fold title={`Checks on the ${headline.name.toLowerCase()} rows`}>
          <ReportTable table={checksTable("Checks", headline.checks)} />
        </Fold>
      )}
    </>
  );
}

export function Performance({ built }: { built?: Built }) {
  const edited = Object.values(built?.fitted.study.config.variables ?? {}).some(({ cuts, groups }) => cuts ?? groups);
  return (
    <>
      {built && <TestSample {...built} />}
      {built && (
        <Awaited answer={built.validation} what="Cross-validating">
          {(value) => <Findings {...value} edited={edited} />}
        </Awaited>
      )}
      <OptionFold title="Options of the checks" names={optionsIn("checks")} />
    </>
  );
}
