import { count, waterfallTable } from "@scorecard/report/parts";
import { FIRST_CONFIG } from "../choices/config";
import type { Reply } from "../engine/client";
import { type Answer, useAnswer } from "../state/answer";
import type { Fitted } from "../state/built";
import { openAs, openSettings } from "../state/open";
import { change, columnUse, commit, config, files, options, setUse, study, withListed } from "../state/project";
import { go } from "../state/route";
import { FaultsHere, shownFaults } from "../ui/faults";
import { FileButton, FileOption } from "../ui/files";
import { Option, Options } from "../ui/option";
import { OptionFold } from "../ui/option-fold";
import { Awaited, Fold, Notes, Panel, Warnings } from "../ui/parts";
import { ReportTable, Table } from "../ui/table";
import { withLabels } from "../ui/words";
import { Derived } from "./derived";
import { optionsIn } from "./places";

type Overview = Reply<"overview">;
type Summary = Overview["columns"][number];

const TYPES = { number: "number", category: "text", date: "date" } as const;

function valuesText({ min, max, top, distinct }: Summary): string {
  if (top) return `${top.map(({ value }) => value.slice(0, 24)).join(", ")}${distinct > top.length ? ", …" : ""}`;
  return min === undefined
    ? ""
    : [min, max]
        .map((end) => (typeof end === "number" && !Number.isInteger(end) ? Number(end.toPrecision(6)) : end))
        .join(" to ");
}

/** The values of the target, if it has few. */
function outcomesIn(overview?: Overview): string[] | undefined {
  const outcomes = overview?.columns.find(({ name }) => name === config.value.target)?.outcomes;
  return outcomes?.length ? outcomes : undefined;
}

function Roles(overview: Overview) {
  const namesOf = (test: (column: Summary) => unknown): string[] =>
    overview.columns.filter(test).map(({ name }) => name);
  const derived = Object.keys(options.value.derive ?? {});
  const numeric = [...namesOf(({ type }) => type === "number"), ...derived];
  const likely = namesOf((column) => column.outcomes.length === 2);
  return (
    <div class="fields thirds">
      <Option
        path={["target"]}
        among={[...likely.toReversed(), ...namesOf(({ name }) => !likely.includes(name)), ...derived]}
        none="Choose a column"
        onChange={(_, target) => change({ target, bad: undefined, good: undefined, dropOutcomes: undefined })}
      />
      <Option
        path={["bad"]}
        among={outcomesIn(overview)}
        none="1, true or bad"
        hint="The values of the target that mean bad."
      />
      <Option path={["special"]} />
      <Option path={["weight"]} among={numeric} />
      <Option path={["frequency"]} among={numeric} />
      <Option path={["holdout"]} hint="The share of rows that is set aside and sealed, for one last test." />
    </div>
  );
}

/** Where every row that was read has gone. */
function Waterfalls({ waterfalls, outcome }: Reply<"waterfalls"> & { outcome?: string }) {
  const titles = { loans: "the loans", test: "the test table", rejects: "the rejects" };
  const shown = Object.entries(waterfalls).filter(([, steps]) => steps);
  return (
    <>
      {shown.map(([role, steps = []]) => (
        <ReportTable key={role} table={waterfallTable(`Waterfall of ${titles[role as keyof typeof titles]}`, steps)} />
      ))}
      <Notes texts={outcome ? [outcome] : []} />
    </>
  );
}

/** The columns that are left out for safety, and those that have been let in. */
function Unsafe({ fitted: { setAside, card }, overview }: { fitted: Fitted; overview: Overview }) {
  const unsafe = [...setAside.filter((column) => column.unsafe), ...(card.allowed ?? [])];
  const rows = unsafe.sort((a, b) => a.name.localeCompare(b.name));
  const allow = ({ name }: { name: string }) => {
    if (overview.columns.some((column) => column.name === name && column.type === "date"))
      return "Derive a duration from it";
    const isListed = options.value.allow?.includes(name) ?? false;
    return (
      <label>
        <input
          type="checkbox"
          aria-label={`Allow ${name}`}
          checked={isListed}
          onChange={(event) =>
            commit({ config: withListed(config.value, ["allow"], name, event.currentTarget.checked) })
          }
        />
        {!isListed && card.allowed?.some((column) => column.name === name) && " Let in by another choice"}
      </label>
    );
  };
  if (rows.length === 0) return null;
  return (
    <Panel
      title="Left out for safety"
      note="An allowed column must still pass screening and selection. The model and the report name it."
    >
      <Table
        title="Columns left out for safety"
        rows={rows}
        keyOf={({ name }) => name}
        columns={[
          { header: "Column", cell: ({ name }) => name },
          { header: "Why", cell: ({ reason }) => withLabels(reason) },
          { header: "Allow", cell: allow },
        ]}
      />
      <Options names={optionsIn("safety")} />
    </Panel>
  );
}

function Columns({ columns, rows, fitted }: Overview & { fitted?: Fitted }) {
  const { target, weight, frequency } = config.value;
  const use = ({ name }: Summary) => {
    if (name === target) return <span class="badge green">target</span>;
    if (name === weight || name === frequency) return <span class="badge green">weights</span>;
    return (
      <input
        type="checkbox"
        aria-label={`Exclude ${name}`}
        checked={columnUse(name) === "out"}
        onChange={(event) => setUse(name, event.currentTarget.checked ? "out" : "auto")}
      />
    );
  };
  const notes = ({ name, unusable, special }: Summary) => {
    const isAllowed = fitted?.card.allowed?.some((column) => column.name === name);
    const reason = isAllowed
      ? undefined
      : (fitted?.setAside.find((column) => column.name === name)?.reason ?? unusable);
    return reason ? `Left out: ${withLabels(reason)}` : special.length > 0 && `Likely codes: ${special.join(", ")}`;
  };
  return (
    <Table
      title="All columns"
      rows={columns}
      columns={[
        { header: "Column", cell: ({ name }) => name },
        { header: "Exclude", cell: use },
        { header: "Type", cell: ({ type }) => TYPES[type] },
        { header: "Missing", minor: true, format: "percent", cell: ({ gaps }) => gaps / rows },
        { header: "Distinct", minor: true, format: "count", cell: ({ distinct }) => distinct },
        { header: "Values", minor: true, cell: valuesText },
        { header: "Notes", minor: true, cell: notes },
      ]}
    />
  );
}

export function Data({ overview, fit }: { overview: Answer<Overview>; fit?: Answer<Fitted> }) {
  const setIn = (names: readonly string[]): number => names.filter((name) => name in options.value).length;
  // Too few rows may be the reason that there is no card.
  const drawn = useAnswer("waterfalls", fit?.error && study.value);
  const rows = fit?.error && drawn.current ? drawn : fit;
  const waterfalls = rows?.value && (
    <Awaited answer={{ ...rows, error: undefined }} what="Drawing the samples">
      {(found) => <Waterfalls {...found} />}
    </Awaited>
  );
  const afresh = (): void => commit({ config: FIRST_CONFIG, files: { loans: files.value.loans } });
  return (
    <>
      <Awaited answer={{ ...overview, error: undefined }} what="Reading the file">
        {(value) => (
          <>
            <Warnings texts={value.notes} />
            <Panel title="Outcome, weights and codes">
              <Roles {...value} />
              <div class="actions">
                <button
                  type="button"
                  class="primary"
                  disabled={!fit}
                  onClick={() => (shownFaults.value.length > 0 ? shownFaults.value[0].show() : go("variables"))}
                >
                  Build the card
                </button>
              </div>
            </Panel>
          </>
        )}
      </Awaited>
      <div class="pair split">
        <div class="stack">
          <Fold title="Which rows count" count={setIn(optionsIn("outcomes"))}>
            <div class="fields">
              {optionsIn("outcomes").map((name) => (
                <Option
                  key={name}
                  path={[name]}
                  among={/^(good|dropOutcomes)$/.test(name) ? outcomesIn(overview.value) : undefined}
                />
              ))}
            </div>
          </Fold>
          <Fold title="Derived columns" count={Object.keys(config.value.derive ?? {}).length}>
            <Derived />
          </Fold>
          <OptionFold title="Which rows are held back" names={optionsIn("split")}>
            <FileOption of="test" hint="Other loans to test on, in place of a test share." />
          </OptionFold>
          <OptionFold title="Reject inference" names={optionsIn("rejects")}>
            <FileOption of="rejects" hint="Applicants who were turned down, whose outcomes are inferred." />
          </OptionFold>
          <OptionFold title="How the file is read" names={optionsIn("reading")} />
        </div>
        {waterfalls && <Panel title="Where the rows go">{waterfalls}</Panel>}
      </div>
      {fit?.value && !fit.error && overview.value && <Unsafe fitted={fit.value} overview={overview.value} />}
      {fit?.error && (
        <OptionFold title="Columns to allow, though they seem unsafe" names={["allow", ...optionsIn("safety")]} />
      )}
      {overview.value && (
        <Panel
          title="Columns"
          note={`${count(overview.value.rows)} rows and ${count(overview.value.columns.length)} columns. Exclude what is not known when a loan is decided.`}
        >
          <FaultsHere where={({ path }) => path[0] === "exclude" || (path[0] === "allow" && !fit?.error)} />
          <Columns {...overview.value} fitted={fit?.value} />
        </Panel>
      )}
      <div class="actions">
        <FileButton label="Open a model or config" onFile={openSettings} />
        <FileButton label="Open a history" onFile={(file) => openAs("history", file)} />
        <FileButton label="Import a card" onFile={(file) => openAs("points", file)} />
        <button type="button" onClick={afresh}>
          Start afresh
        </button>
      </div>
    </>
  );
}
