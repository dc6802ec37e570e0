import type { ExportOptions } from "@scorecard/export";
import { type Card, saveModel } from "@scorecard/runtime";
import { useState } from "preact/hooks";
import { SECTIONS } from "../choices/config";
import { configFile } from "../choices/config-file";
import { ask } from "../engine/client";
import { type Built, type CardProps, isSealed, looksAt } from "../state/built";
import { longJob } from "../state/long-job";
import { usePending } from "../state/pending";
import { config, files, options, project } from "../state/project";
import { saveFile } from "../ui/files";
import { Cancellable } from "../ui/long-job";
import { Options } from "../ui/option";
import { OptionFold } from "../ui/option-fold";
import { Panel, Problem, Working } from "../ui/parts";
import { TestSample } from "./performance";
import { optionsIn } from "./places";

const FORMATS: Readonly<Record<ExportOptions["format"], readonly [string, string]>> = {
  sql: ["SQL", "One SELECT that gives the score and the probability."],
  python: ["Python", "A module with no dependencies."],
  js: ["JavaScript", "A module with no dependencies."],
  sas: ["SAS", "A DATA step that tests itself."],
  pmml: ["PMML", "For decision engines."],
  xlsx: ["Points as xlsx", "The points table, with the scale and policy."],
  csv: ["Points as CSV", "The points table."],
};

const reporting = longJob("report");

/** A button that saves a file. Its error stays beside it until something changes. */
function Item({
  label,
  text,
  disabled,
  hasOwnProgress,
  save,
}: {
  label: string;
  text: string;
  disabled?: boolean;
  hasOwnProgress?: boolean;
  save: () => Promise<unknown>;
}) {
  const [failure, setFailure] = useState<{ error: Error; of: unknown }>();
  const [isSaving, track] = usePending();
  const press = (): void => {
    const of = project.value;
    track(save()).then(
      () => setFailure(undefined),
      (error) => setFailure({ error, of }),
    );
  };
  return (
    <>
      <button type="button" disabled={disabled} onClick={press}>
        {label}
      </button>
      {isSaving && !hasOwnProgress ? (
        <Working what="Writing" />
      ) : failure?.of === project.value ? (
        <Problem error={failure.error} />
      ) : (
        <p>{text}</p>
      )}
    </>
  );
}

const ConfigItem = () => (
  <Item
    label="Config"
    text="scorecard.yaml, with all your choices."
    save={async () => saveFile("scorecard.yaml", await configFile(config.value, files.value))}
  />
);

/** The choices can be saved even when they give no card. */
export const ConfigOnly = () => (
  <div class="panel downloads">
    <ConfigItem />
  </div>
);

function Report(built: Built) {
  const { study } = built.fitted;
  const requestFor = (format: "html" | "xlsx") => ({ study, format, looks: looksAt(built.fitted) });
  const [page, book] = [reporting.answer(requestFor("html")), reporting.answer(requestFor("xlsx"))];
  const sealed = isSealed(built.fitted);
  const save = (format: "html" | "xlsx") => async () => {
    const content = await reporting.start(requestFor(format));
    if (content) saveFile(`report.${format}`, content);
  };
  const disabled = !built.ready || page.busy || sealed;
  const note = sealed
    ? "It shows the test sample’s results, so it waits until you open that."
    : study.config.challengers && "It runs the challengers again, on this card.";
  return (
    <Panel title="Report" note={note}>
      <TestSample {...built} />
      <div class="downloads">
        <Item
          label="Report page"
          text="The validation pack, as one file that works offline."
          disabled={disabled}
          hasOwnProgress
          save={save("html")}
        />
        <Item
          label="Report workbook"
          text="The same tables as xlsx."
          disabled={disabled}
          hasOwnProgress
          save={save("xlsx")}
        />
      </div>
      <Cancellable job={reporting} request={requestFor("html")} what="Writing the report" />
      <Problem error={page.error ?? book.error} />
    </Panel>
  );
}

function Tables({ fitted, ready }: Built) {
  const { card, study } = fitted;
  const sealed = isSealed(fitted);
  const save = (name: string, woe: boolean) => async () => saveFile(name, await ask("scored", { card, study, woe }));
  return (
    <Panel
      title="The loans, through the card"
      note={`A row for each row of the file, with its outcome.${sealed ? " They wait for the test sample too." : ""}`}
    >
      <div class="downloads">
        <Item
          label="Scores"
          text="Each score, probability and decision."
          disabled={!ready || sealed}
          save={save("scores.csv", false)}
        />
        <Item
          label="WOE table"
          text="Each variable of the card as its WOE."
          disabled={!ready || sealed}
          save={save("woe.csv", true)}
        />
      </div>
    </Panel>
  );
}

function Exports({ card, disabled }: { card: Card; disabled?: boolean }) {
  const { reasons = SECTIONS.export.reasons.default as number } = options.value.export ?? {};
  const save = (format: string) => async () => {
    const { selfTest, ...given } = options.value.export ?? {};
    const own = { ...given, ...(["sql", "sas"].includes(format) && { selfTest }) };
    const { name, content } = await ask("exported", { card, ...own, format: format as ExportOptions["format"] });
    saveFile(name, content);
  };
  return (
    <Panel title="For production">
      <div class="downloads">
        {Object.entries(FORMATS).map(([format, [label, text]]) => (
          <Item key={format} label={label} text={text} disabled={disabled} save={save(format)} />
        ))}
        <Item
          label="Test cases"
          text="Rows at every edge of the card, with the results that production must give."
          disabled={disabled}
          save={async () => saveFile("cases.xlsx", await ask("cases", { card, reasons }))}
        />
      </div>
      <Options under={["export"]} names={Object.keys(SECTIONS.export)} />
    </Panel>
  );
}

export function Download({ card, built }: CardProps) {
  const waits = built && !built.ready;
  return (
    <div class="pair">
      <div class="stack">
        <Panel
          title="The card"
          note={waits ? "The downloads wait for the card of all your choices." : `Model ${card.id}`}
        >
          <div class="downloads">
            <Item
              label="Model"
              text="model.json, for scoring and monitoring. It holds no applicant’s row."
              disabled={waits}
              save={async () => saveFile("model.json", saveModel(card))}
            />
            {built && <ConfigItem />}
          </div>
          {built && (
            <p class="note">
              To rebuild this card: <code>scorecard fit DATA --config scorecard.yaml --out model</code>
            </p>
          )}
        </Panel>
        {built && <Report {...built} />}
        {built && <Tables {...built} />}
        {built && <OptionFold title="What the report says of the card" names={optionsIn("about")} />}
      </div>
      <Exports card={card} disabled={waits} />
    </div>
  );
}
