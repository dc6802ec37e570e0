import type { ColumnOutcome } from "@scorecard/fit";
import { type Path, valueAt } from "../choices/path";
import type { Built, Fitted } from "../state/built";
import { type Part, partOf } from "../state/part";
import { columnUse, config, setUse, type Use } from "../state/project";
import { editorLink } from "../state/route";
import { FaultsHere } from "../ui/faults";
import { OptionFold } from "../ui/option-fold";
import { Panel, Warnings } from "../ui/parts";
import { Table } from "../ui/table";
import { withLabels } from "../ui/words";
import { optionsIn } from "./places";
import { Segments, SegmentTabs } from "./segments";

/** A column that is forced out of every card is brought back to every card. */
export function UsePicker({ name, scope: own }: { name: string; scope: Path }) {
  const scope = columnUse(name) === "auto" ? own : [];
  return (
    <select
      aria-label={`Use of ${name}`}
      value={columnUse(name, scope)}
      onChange={(event) => setUse(name, event.currentTarget.value as Use, scope)}
    >
      <option value="auto">Automatic</option>
      <option value="in">Force in</option>
      <option value="out">Force out</option>
    </select>
  );
}

/** Why a column cannot be forced in. */
export const ForceFault = ({ name }: { name: string }) => (
  <FaultsHere where={({ path }) => path.at(-2) === "force" && valueAt(config.value, path) === name} />
);

export type Ranked = Omit<ColumnOutcome, "type">;

/** Every column that could be a predictor or was barred from being one, by IV. */
export function rankedColumns({ columns, setAside }: Fitted, part: Part): Ranked[] {
  const own = new Set(part.columns.map(({ name }) => name));
  return [
    ...part.columns.toSorted((a, b) => (b.binning?.iv ?? -1) - (a.binning?.iv ?? -1)),
    ...columns.flatMap(({ name }) => (own.has(name) ? [] : { name, dropped: "forced out" })),
    ...setAside.map(({ name, reason }) => ({ name, dropped: reason })),
  ];
}

function Steps({ fitted }: Built) {
  const part = partOf(fitted);
  const outcome = ({ name, dropped }: Ranked) => (
    <>
      {dropped ? withLabels(dropped) : <span class="badge green">in the card</span>}
      <ForceFault name={name} />
    </>
  );
  return (
    <>
      <Warnings texts={fitted.warnings} />
      <SegmentTabs fitted={fitted} part={part} />
      <Panel title="Steps" note="A variable stays only while its coefficient is positive and significant.">
        <Table
          title="Selection steps"
          rows={part.steps}
          columns={[
            { header: "Step", cell: ({ action }, i) => `${i + 1}.\u00a0${action}` },
            { header: "Variable", cell: ({ name }) => name },
            { header: "z", minor: true, format: "number", digits: 1, cell: ({ z }) => z },
            { header: "p", format: "p", cell: ({ pValue }) => pValue },
            { header: "Why", minor: true, cell: ({ reason }) => reason && withLabels(reason) },
          ]}
        />
      </Panel>
      <Panel title="Every column">
        <Table
          title="What became of each column"
          rows={rankedColumns(fitted, part)}
          keyOf={({ name }) => name}
          columns={[
            {
              header: "Column",
              cell: ({ name, binning }) => (binning ? <a href={editorLink(name, part.name)}>{name}</a> : name),
            },
            { header: "IV", minor: true, format: "number", cell: ({ binning }) => binning?.iv },
            { header: "Outcome", cell: outcome },
            { header: "Use", format: "exact", cell: ({ name }) => <UsePicker name={name} scope={part.scope} /> },
          ]}
        />
      </Panel>
    </>
  );
}

export function Selection({ built }: { built?: Built }) {
  return (
    <>
      {built && <Steps {...built} />}
      <Segments built={built} />
      <OptionFold title="Kind of card" names={optionsIn("kind")} />
      <OptionFold title="Options of selection" names={optionsIn("rest")} />
      <OptionFold title="Options of automatic binning" names={optionsIn("binning")} />
    </>
  );
}
