import { type Binning, type Counts, orderedSlots } from "@scorecard/binning/parts";
import {
  categoriesOf,
  type Editing,
  extrasOf,
  mergeBins,
  moveCategory,
  moveCut,
  placeExtra,
  splitBin,
} from "@scorecard/card/workbench";
import type { VariableChoices } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import type { CategoryRule } from "@scorecard/runtime";
import { cardOptions } from "../choices/config";
import { options } from "../state/project";
import { Labelled, Typed } from "../ui/inputs";
import { Table } from "../ui/table";
import { rateName, weighted } from "../ui/words";

interface EditProps {
  readonly binning: Binning;
  readonly counts: Counts;
  readonly choices: VariableChoices;
  /** Makes an edit, or shows why it cannot be made. */
  readonly edit: (make: () => VariableChoices) => void;
}

export function BinTable({ binning: { rule, bins }, counts, choices, edit }: EditProps) {
  const total = sum(bins.map((bin) => bin.count));
  const ordered = orderedSlots(rule);
  const rows = bins.flatMap((bin, slot) => (slot < ordered || bin.rows > 0 ? [{ ...bin, slot }] : []));
  const actions = ({ slot, label }: (typeof rows)[number]) =>
    slot < ordered && (
      <div class="row-actions">
        {rule.type === "number" && slot < ordered - 1 && (
          <Typed
            aria-label={`Upper cut of ${label}`}
            text={String(rule.cuts[slot])}
            onEnter={(text) =>
              edit(() => moveCut({ rule, choices }, slot, text.trim() === "" ? Number.NaN : Number(text)))
            }
          />
        )}
        <button
          type="button"
          aria-label={`Split ${label}`}
          onClick={() => edit(() => splitBin({ rule, choices }, counts, slot))}
        >
          Split
        </button>
        <button
          type="button"
          disabled={slot === ordered - 1}
          aria-label={`Merge ${label} with the next bin`}
          onClick={() => edit(() => mergeBins({ rule, choices }, slot))}
        >
          Merge ↓
        </button>
      </div>
    );
  return (
    <Table
      title="Bins"
      rows={rows}
      columns={[
        { header: "Bin", cell: (bin) => bin.label },
        { header: weighted("Rows"), format: "count", cell: (bin) => bin.count },
        { header: "Share", minor: true, format: "percent", cell: (bin) => bin.count / total },
        { header: weighted("Bads"), minor: true, format: "count", cell: (bin) => bin.bad },
        { header: rateName(), format: "percent", cell: (bin) => bin.bad / bin.count },
        { header: "WOE", format: "number", cell: (bin) => bin.woe },
        { header: "Edit", format: "exact", cell: actions },
      ]}
    />
  );
}

/** Where the missing values and each special code go. */
export function Extras({ binning: { rule, bins }, choices, edit }: EditProps) {
  const ordered = orderedSlots(rule);
  return extrasOf(rule)
    .filter(({ slot }) => slot < ordered || bins[slot].rows > 0)
    .map(({ extra, slot }) => (
      <Labelled key={extra} label={extra === "missing" ? "Missing values go to" : `Code ${extra} goes to`}>
        {(control) => (
          <select
            {...control}
            value={slot < ordered ? slot : ""}
            onChange={({ currentTarget: { value } }) =>
              edit(() => placeExtra({ rule, choices }, extra, value === "" ? undefined : Number(value)))
            }
          >
            <option value="">A separate bin</option>
            {bins.slice(0, ordered).map(({ label }, i) => (
              <option key={label} value={i}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Labelled>
    ));
}

export function Categories({ binning: { rule }, counts, choices, edit }: EditProps) {
  if (rule.type !== "category" || counts.type !== "category") return null;
  const editing: Editing<CategoryRule> = { rule, choices };
  const picker = ({ name }: { name: string }) => {
    const slot = rule.groups.findIndex((group) => group.includes(name));
    return (
      <select
        aria-label={`Bin of ${name}`}
        value={slot < 0 ? "other" : slot}
        onChange={({ currentTarget: { value } }) =>
          edit(() => moveCategory(editing, name, value === "new" || value === "other" ? value : Number(value)))
        }
      >
        {rule.groups.map(([first, ...rest], i) => (
          <option key={first} value={i}>
            {i + 1}: {first}
            {rest.length > 0 && ` and ${rest.length} more`}
          </option>
        ))}
        <option value="new">A new bin</option>
        <option value="other">(other)</option>
      </select>
    );
  };
  return (
    <>
      <h3>Categories</h3>
      <Table
        title="Categories"
        rows={categoriesOf(counts, rule.groups.flat(), cardOptions(options.value))}
        columns={[
          { header: "Category", cell: ({ name }) => name },
          { header: weighted("Rows"), minor: true, format: "count", cell: ({ count }) => count },
          { header: rateName(), format: "percent", cell: ({ bad, count }) => bad / count },
          { header: "Bin", format: "exact", cell: picker },
        ]}
      />
    </>
  );
}
