import { readFields } from "@scorecard/io";
import { DRIFT_TONES, formatNumber, monitorHtml, sharesChart, trendChart } from "@scorecard/report";
import { checksTable, count, mixTable, variablesTable } from "@scorecard/report/parts";
import { pickOptions } from "@scorecard/runtime";
import type { Monitoring } from "@scorecard/validation";
import { useAnswer } from "../state/answer";
import type { CardProps } from "../state/built";
import { longJob } from "../state/long-job";
import { openAs } from "../state/open";
import { change, config, DRIFT_LIMITS, files, options } from "../state/project";
import { Drawn } from "../ui/chart";
import { FaultsOf } from "../ui/faults";
import { DropZone, FileButton, FileOption, saveFile } from "../ui/files";
import { Runner } from "../ui/long-job";
import { ColumnNames, Option } from "../ui/option";
import { OptionFold } from "../ui/option-fold";
import { Awaited, Figure, Figures, Notes, Panel, Warnings } from "../ui/parts";
import { ReportTable } from "../ui/table";
import { signed } from "../ui/words";

const Status = ({ status }: Pick<Monitoring, "status">) => <span class={`badge ${DRIFT_TONES[status]}`}>{status}</span>;

function periodChart({ by, periods, limits }: Monitoring) {
  const series = [{ name: "The score", values: periods.map(({ psi }) => psi) }];
  return trendChart(
    `PSI of the score by ${by}`,
    periods.map(({ period }) => period),
    series,
    { limits: [limits.watchPsi, limits.maxPsi] },
  );
}

function Findings({ found }: { found: Monitoring }) {
  return (
    <>
      <Warnings texts={found.warnings} />
      <Figures>
        <Figure name="New rows" value={count(found.rows)} />
        <Figure name="PSI of the score" value={formatNumber(found.psi)} detail={<Status status={found.status} />} />
        <Figure
          name="Mean score"
          value={formatNumber(found.meanScore, "number", 1)}
          detail={`${signed(found.meanShift, 1)} since development`}
        />
      </Figures>
      <ReportTable table={variablesTable(found)} />
      {found.mix && <ReportTable table={mixTable(found.mix)} />}
      <div class="pair">
        <Drawn from={found} chart={({ bands }) => sharesChart("Score bands", bands)} />
        {found.periods.length > 0 && <Drawn from={found} chart={periodChart} />}
      </div>
      <div class="actions">
        <button type="button" onClick={async () => saveFile("monitor.html", await monitorHtml(found))}>
          Download the full page
        </button>
      </div>
    </>
  );
}

const checking = longJob("checkLater");

const open = (file: File) => openAs("later", file);

function countAll(wanted: boolean): void {
  const { dropUnlabelled, dropOutcomes, ...rest } = config.value.monitor ?? {};
  change({ monitor: { ...rest, ...(wanted && { dropUnlabelled: false, dropOutcomes: [] }) } });
}

export function Monitor({ card }: CardProps) {
  const { later: table, baseline: second } = files.value;
  const { monitor = {} } = options.value;
  const request = table && { card, table, second, options: monitor };
  const answer = useAnswer("monitor", request, { ...request, card: card.id });
  const { encoding, delimiter } = (card.definition ?? {}) as typeof monitor;
  const reading = { encoding, delimiter, ...pickOptions(readFields, monitor) };
  const names = useAnswer("columnNames", table && { upload: table, role: "later", config: reading });
  if (!table) {
    return (
      <DropZone label="Choose a file" onFile={open}>
        <h2>Drop later applicants here</h2>
        <p>They need the card’s columns, and no outcomes.</p>
      </DropZone>
    );
  }
  return (
    <FaultsOf error={answer.error} section="monitor">
      <ColumnNames value={names.value ?? []}>
        <Panel title={table.name} aside={<FileButton label="Choose another file" onFile={open} />}>
          <div class="fields">
            <Option path={["monitor", "by"]} none="Nothing" />
            <Option path={["monitor", "every"]} />
            <FileOption of="baseline" hint="A table to compare with, in place of the card’s development rows." />
          </div>
          <Awaited answer={answer} what="Reading the file">
            {({ found, notes }) => (
              <>
                <Findings found={found} />
                <Notes texts={notes} />
              </>
            )}
          </Awaited>
        </Panel>
        <Panel title="Check on outcomes" note="If these loans have outcomes, the card’s checks can be run on them.">
          <Runner job={checking} request={{ card, table, options: monitor }} label="Run the checks">
            {({ checks, warnings, notes, page }) => (
              <>
                <Warnings texts={warnings} />
                <ReportTable table={checksTable("Checks", checks)} />
                <Notes texts={notes} />
                <div class="actions">
                  <button type="button" onClick={() => saveFile("validation.html", page)}>
                    Download the validation
                  </button>
                </div>
              </>
            )}
          </Runner>
        </Panel>
        <OptionFold title="Limits" under={["monitor"]} names={DRIFT_LIMITS} />
        <OptionFold
          title="Which rows count"
          under={["monitor"]}
          names={["weight", "frequency", "exclusions"]}
          inherited="As in the model"
        >
          <label>
            <input
              type="checkbox"
              checked={monitor.dropUnlabelled === false}
              onChange={(event) => countAll(event.currentTarget.checked)}
            />{" "}
            Count the rows that the model would leave out for their outcome, or for having none yet
          </label>
        </OptionFold>
        <OptionFold
          title="How the file is read"
          under={["monitor"]}
          names={Object.keys(readFields)}
          inherited="As in the model"
        />
      </ColumnNames>
    </FaultsOf>
  );
}
