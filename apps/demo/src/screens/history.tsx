import { readFields } from "@scorecard/io";
import { formatNumber } from "@scorecard/report";
import { historyHtml, vintageChart } from "@scorecard/report/history";
import {
  capitalised,
  choiceInWords,
  count,
  definitionInWords,
  joinInWords,
  outcomesTable,
  rollsTable,
} from "@scorecard/report/parts";
import { pickOptions } from "@scorecard/runtime";
import { useMemo, useState } from "preact/hooks";
import type { Upload } from "../choices/files";
import { ask, type Reply, type Request } from "../engine/client";
import { useAnswer } from "../state/answer";
import { showError } from "../state/notice";
import { openAs, openOutcomes } from "../state/open";
import { usePending } from "../state/pending";
import { change, config, files, options } from "../state/project";
import { Drawn } from "../ui/chart";
import { FaultsOf } from "../ui/faults";
import { FileButton, FileOption, saveFile } from "../ui/files";
import { ColumnNames, Option } from "../ui/option";
import { OptionFold } from "../ui/option-fold";
import { Awaited, Figure, Figures, Notes, Panel, Warnings, Working } from "../ui/parts";
import { ReportTable, Table } from "../ui/table";

type Findings = Reply<"history">["found"];

const UNDER = ["history"];

const choose = (choices: { badFrom?: string; window?: number }): void =>
  change({ history: { ...config.value.history, ...choices } });

/** The vintage curves, with the window as a line that is dragged along them. */
function Curves({ found: { vintages, afterObservation, definition, periods } }: { found: Findings }) {
  const [dragged, setDragged] = useState<number>();
  const window = dragged ?? options.value.history?.window ?? definition.window;
  const curves = afterObservation?.length ? afterObservation : vintages;
  const longest = Math.max(...curves.map(({ everBad }) => everBad.length));
  const axis = `${capitalised(periods.unit)}s ${curves === vintages ? "on book" : "after the point"}`;
  const chart = useMemo(
    () => vintageChart(`Ever at ${definition.badFrom} or worse`, curves, axis, window),
    [curves, window],
  );
  const { marginLeft, marginRight } = chart.panels[0] as { marginLeft?: number; marginRight?: number };
  const periodsAt = (input: HTMLInputElement): number => Math.max(1, input.valueAsNumber);
  return (
    <div class="on-chart" style={{ "--left": `${marginLeft}px`, "--right": `${marginRight}px` }}>
      <Drawn from={chart} chart={(same) => same} />
      <input
        type="range"
        aria-label="Window on the curves"
        min={0}
        max={longest}
        value={window}
        onInput={(event) => setDragged(periodsAt(event.currentTarget))}
        onChange={(event) => {
          choose({ window: periodsAt(event.currentTarget) });
          setDragged(undefined);
        }}
      />
    </div>
  );
}

/** The bad rate by window and definition. Each rate is a button that chooses both. */
function Sensitivity({ found: { sensitivity, definition, periods } }: { found: Findings }) {
  const rate = (badFrom: string) => (window: number) => {
    const { bad = 0, mature = 0 } =
      sensitivity.find((each) => each.badFrom === badFrom && each.window === window) ?? {};
    const text = formatNumber(bad / mature, "percent", 2);
    return (
      <button
        type="button"
        aria-label={`${text}: bad from ${badFrom} within ${window}`}
        aria-pressed={badFrom === definition.badFrom && window === definition.window}
        onClick={() => choose({ badFrom, window })}
      >
        {text}
      </button>
    );
  };
  return (
    <Table
      title="Bad rate by window and definition"
      rows={[...new Set(sensitivity.map(({ window }) => window))]}
      columns={[
        { header: `Window, ${periods.unit}s`, cell: (window) => window },
        ...[...new Set(sensitivity.map(({ badFrom }) => badFrom))].map((badFrom) => ({
          header: `Bad from ${badFrom}`,
          format: "exact" as const,
          cell: rate(badFrom),
        })),
      ]}
    />
  );
}

function Rolls({ found }: { found: Findings }) {
  const picker = ([label]: readonly unknown[]) => {
    const band = found.rollMatrix.find((row) => row.label === label);
    return (
      band?.late && (
        <input
          type="radio"
          name="badFrom"
          aria-label={`Bad from ${band.from}`}
          checked={band.from === found.definition.badFrom}
          onClick={() => choose({ badFrom: band.from })}
        />
      )
    );
  };
  return <ReportTable table={rollsTable(found)} before={[{ header: "Bad from", cell: picker }]} />;
}

function Outcomes({
  reply,
  request,
  current,
}: {
  reply: Reply<"history">;
  request: Request<"history">;
  current: boolean;
}) {
  const { found, roles, hasToday } = reply;
  const name = `${request.table.name.replace(/\..*/, "")}-loans.csv`;
  const madeBy = JSON.stringify([request.table.name, request.second?.name, request.options]);
  const table = (which: "loans" | "today") => ask("historyTable", { ...request, which });
  const [isBusy, track] = usePending();
  const action = (label: string, run: () => Promise<unknown>, kind?: string) => (
    <button type="button" class={kind} disabled={!current} onClick={() => track(run()).catch(showError)}>
      {label}
    </button>
  );
  const build = async () => openOutcomes(new File([await table("loans")], name), madeBy, roles ?? {});
  const used = files.value.loans?.madeBy;
  return (
    <Panel title="Goods and bads" note={[definitionInWords(found), joinInWords(found)].join(" ")}>
      {found.outcomes && <ReportTable table={outcomesTable(found)} />}
      {used !== undefined && used !== madeBy && (
        <p class="message amber">
          Out of date: the open loans and their card come from earlier choices. Build it again.
        </p>
      )}
      <div class="actions">
        {found.proposal &&
          action(
            "Take the proposal",
            async () => choose({ badFrom: found.definition.badFrom, window: found.definition.window }),
            "primary",
          )}
        {roles && action("Build a card on these loans", build, "primary")}
        {roles && action("Download the loans", async () => saveFile(name, await table("loans")))}
        {hasToday && action("Download today’s accounts", async () => saveFile("accounts.csv", await table("today")))}
        {action("Download the full page", async () => saveFile("history.html", await historyHtml(found)))}
        {isBusy && <Working what="Writing" />}
      </div>
    </Panel>
  );
}

function Evidence({ found, notes }: Reply<"history">) {
  const { definition, proposal, periods } = found;
  return (
    <>
      <Warnings texts={found.warnings} />
      <Panel
        title="The window and the definition of bad"
        note="Drag the window along the curves, and pick the status that is bad among the roll rates."
      >
        <Figures>
          <Figure name="Accounts" value={count(found.accounts)} detail={`${periods.first} to ${periods.last}`} />
          <Figure
            name="Bad from the status"
            value={definition.badFrom}
            detail={capitalised(choiceInWords(proposal?.badFrom))}
          />
          <Figure
            name={`Window, in ${periods.unit}s`}
            value={definition.window}
            detail={capitalised(choiceInWords(proposal?.window))}
          />
        </Figures>
        <Notes
          texts={[proposal?.badFrom?.evidence ?? [], proposal?.window?.evidence ?? [], notes, found.notes].flat()}
        />
        <div class="pair">
          <Curves found={found} />
          <Sensitivity found={found} />
        </div>
        <Rolls found={found} />
      </Panel>
    </>
  );
}

export function History() {
  const { history, join: second } = files.value;
  const table = history as Upload;
  const chosen = options.value.history ?? {};
  const request = { table, second, options: chosen };
  const answer = useAnswer("history", chosen.status !== undefined && request);
  const names = useAnswer("columnNames", { upload: table, role: "history", config: pickOptions(readFields, chosen) });
  return (
    <FaultsOf error={answer.error ?? names.error} section="history">
      <ColumnNames value={names.value ?? []}>
        <Panel
          title={table.name}
          aside={<FileButton label="Choose another file" onFile={(file) => openAs("history", file)} />}
        >
          <div class="fields">
            <Option path={[...UNDER, "id"]} />
            <Option path={[...UNDER, "period"]} />
            <Option path={[...UNDER, "status"]} among={chosen.period === undefined ? undefined : names.value} />
            <FileOption of="join" hint="Their columns are added by ID." />
          </div>
        </Panel>
        {chosen.status !== undefined && (
          <Awaited answer={answer} what="Reading the history">
            {(reply) => (
              <>
                <Evidence {...reply} />
                <Outcomes reply={reply} request={request} current={answer.current} />
              </>
            )}
          </Awaited>
        )}
        <OptionFold
          title="Statuses and outcomes"
          under={UNDER}
          names={[
            "badFrom",
            "window",
            "indeterminateFrom",
            "lateFrom",
            "order",
            "missingStatus",
            "opened",
            "every",
            "keep",
          ]}
        />
        <OptionFold title="A behavioural card" under={UNDER} names={["observe", "lookback", "amounts", "probation"]} />
        <OptionFold title="How the file is read" under={UNDER} names={[...Object.keys(readFields), "joinSheet"]} />
      </ColumnNames>
    </FaultsOf>
  );
}
