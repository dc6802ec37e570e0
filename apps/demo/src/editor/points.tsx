import { formatNumber } from "@scorecard/report";
import { type Bin, slotLabels, type Variable } from "@scorecard/runtime";
import { type Path, valueAt } from "../choices/path";
import { config, set } from "../state/project";
import { Typed } from "../ui/inputs";
import { Options } from "../ui/option";
import { Fold } from "../ui/parts";
import { Table } from "../ui/table";

/** The points of a variable of two columns, as its grid. */
export function Crossed({ variable: { name, rules, grid = [], bins } }: { variable: Variable }) {
  const [rows, columns] = rules.map(slotLabels);
  const cell = ({ points, bad, count }: Bin) => (
    <>
      <b>{formatNumber(points, "exact")}</b> {count > 0 && <small>{formatNumber(bad / count, "percent")}</small>}
    </>
  );
  return (
    <>
      <p class="note">
        Points and bad rate, by {rules[0].column} down the side and {rules[1].column} along the top. The grid is fitted
        given the rest of the card.
      </p>
      <Table
        title={`Grid of ${name}`}
        rows={grid}
        columns={[
          { header: rules[0].column, cell: (_, i) => rows[i] },
          ...columns.map((header, j) => ({
            header,
            format: "exact" as const,
            cell: (row: readonly number[]) => cell(bins[row[j]]),
          })),
        ]}
      />
    </>
  );
}

const WORDS = ["reason", "reasonCode", "missingReason", "why"];

/** Manual points and the wording of reasons, for a variable and for each of its bins. */
export function PointsAndReasons({ at, variable }: { at: Path; variable?: Variable }) {
  const box = (path: Path, label: string, placeholder?: string, isNumber = false) => (
    <Typed
      aria-label={label}
      placeholder={placeholder}
      text={String(valueAt(config.value, path) ?? "")}
      onEnter={(typed) => {
        const text = typed.trim().replace(/^−/, "-");
        set(path, text === "" ? undefined : isNumber && Number.isFinite(Number(text)) ? Number(text) : text);
      }}
    />
  );
  // A reason whose bin is gone is still listed, so that it can be removed.
  const orphans = Object.keys(valueAt(config.value, [...at, "binReasons"]) ?? {})
    .filter((label) => !variable?.bins.some((bin) => bin.label === label))
    .map((label) => ({ label, points: "no such bin" }));
  const own = (label: string, key: string): Path => [...at, "binReasons", label, key];
  return (
    <Fold
      title="Points and reasons"
      count={[...WORDS, "points", "binReasons"].filter((key) => valueAt(config.value, [...at, key])).length}
    >
      <Options names={WORDS} under={at} />
      {variable ? (
        <Table
          title="Manual points and reasons"
          rows={[...variable.bins, ...orphans]}
          keyOf={({ label }) => label}
          columns={[
            { header: "Bin", cell: ({ label }) => label },
            { header: "Points", format: "exact", cell: ({ points }) => points },
            {
              header: "Set by hand",
              cell: ({ label }) => box([...at, "points", label], `Points of ${label}`, "fitted", true),
            },
            { header: "Its own reason", cell: ({ label }) => box(own(label, "reason"), `Reason of ${label}`) },
            { header: "Its own code", cell: ({ label }) => box(own(label, "reasonCode"), `Reason code of ${label}`) },
          ]}
        />
      ) : (
        <p class="note">Only a variable in the card has points.</p>
      )}
    </Fold>
  );
}
