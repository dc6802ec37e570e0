import { readFields } from "@scorecard/io";
import { percent, pickOptions } from "@scorecard/runtime";
import { useState } from "preact/hooks";
import { same } from "../choices/config";
import type { Upload } from "../choices/files";
import { useAnswer } from "../state/answer";
import { config, files, options, set } from "../state/project";
import { FaultsHere } from "../ui/faults";
import { Labelled, Typed } from "../ui/inputs";
import { Table } from "../ui/table";
import { withLabels } from "../ui/words";

/** What a formula gives, as it is being typed. */
function usePreview(name: string, formula: string | undefined) {
  const { target, special, detectCodes, variables, derive } = options.value;
  const reading = {
    ...pickOptions(readFields, options.value),
    target,
    special,
    detectCodes,
    variables,
    derive: { ...derive, [name]: formula ?? "" },
  };
  const request = { upload: files.value.loans as Upload, role: "loans", config: reading, name } as const;
  const { value, error, current } = useAnswer("preview", Boolean(formula?.trim()) && request);
  const shown = () => {
    if (error)
      return (
        <p class="note amber" role="status">
          {withLabels(error.message)}
        </p>
      );
    if (!value || !formula?.trim()) return null;
    const { min, max, gaps, rows } = value.profile;
    const range =
      min === undefined ? "" : `From ${[min, max].map((end) => Number(Number(end).toPrecision(4))).join(" to ")}. `;
    return (
      <div class="result" aria-busy={!current}>
        <Table
          title={`Preview of ${name}`}
          rows={value.cells}
          columns={value.names.map((header, j) => ({
            header,
            format: "exact" as const,
            cell: (row: (typeof value.cells)[number]) => row[j] ?? "missing",
          }))}
        />
        <p class="note">
          {range}Missing in {percent(gaps / rows)} of the rows.
        </p>
      </div>
    );
  };
  return { isSound: current, preview: shown() };
}

function Formula({ name, formula }: { name: string; formula: string }) {
  const [typed, setTyped] = useState<string>();
  const path = ["derive", name];
  const { preview } = usePreview(name, typed);
  return (
    <div class="item">
      <Labelled label={name} after={<FaultsHere where={(fault) => same(fault.path, path)} />}>
        {(control) => (
          <Typed
            {...control}
            text={formula}
            onType={setTyped}
            onEnter={(text) => set(path, text.trim() || undefined)}
          />
        )}
      </Labelled>
      <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => set(path, undefined)}>
        ×
      </button>
      {typed !== undefined && preview}
    </div>
  );
}

export function Derived() {
  const [draft, setDraft] = useState({ name: "", formula: "" });
  const formulas = config.value.derive ?? {};
  const name = draft.name.trim();
  const { isSound, preview } = usePreview(name || "(new)", draft.formula);
  const isTaken = Object.hasOwn(formulas, name);
  const box = (key: keyof typeof draft, label: string, hint?: string) => (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="text"
          autocomplete="off"
          value={draft[key]}
          onInput={(event) => setDraft({ ...draft, [key]: event.currentTarget.value })}
        />
      )}
    </Labelled>
  );
  function add(event: Event): void {
    event.preventDefault();
    set(["derive", name], draft.formula.trim());
    setDraft({ name: "", formula: "" });
  }
  return (
    <>
      <FaultsHere where={({ path }) => same(path, ["derive"])} />
      {Object.entries(formulas).map(([each, formula]) => (
        <Formula key={each} name={each} formula={formula} />
      ))}
      <form class="stack" onSubmit={add}>
        <div class="fields">
          {box("name", "Name of a new column", isTaken ? "That name is taken." : undefined)}
          {box(
            "formula",
            "Formula",
            'Such as amount / income, months(opened, applied) or if(housing == "rent", debt, 0).',
          )}
        </div>
        {preview}
        <button type="submit" class="more" disabled={!isSound || name === "" || isTaken}>
          Add the column
        </button>
      </form>
    </>
  );
}
