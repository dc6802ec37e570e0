import { formatNumber } from "@scorecard/report";
import { comparisonTables } from "@scorecard/report/parts";
import type { FitConfig } from "../choices/config";
import type { Study } from "../choices/files";
import type { Reply } from "../engine/client";
import type { Built } from "../state/built";
import { longJob } from "../state/long-job";
import { options, set } from "../state/project";
import { Labelled, Typed } from "../ui/inputs";
import { Runner } from "../ui/long-job";
import { Option } from "../ui/option";
import { Panel, Warnings } from "../ui/parts";
import { ReportTable, Table } from "../ui/table";
import { withLabels } from "../ui/words";
import { optionsIn, screenOf } from "./places";

type Model = NonNullable<FitConfig["challengers"]>[number];

const NAMES: Readonly<Record<Model, string>> = {
  logit: "Logistic regression",
  tree: "Decision tree",
  svm: "SVM",
  forest: "Random forest",
  boosting: "Boosting",
};

const ALL = Object.keys(NAMES) as Model[];
const USUAL_GRID = "trees=50..200:50 min-leaf=5,20";

const NOT_OF_RANKING = (["cutoff", "grades", "rules", "money", "about", "models"] as const).flatMap(optionsIn);

const comparing = longJob("compare");
const searching = longJob("searchForest");

/** A study with only some of its options, so that a change to another leaves a result up to date. */
const withOnly = ({ files, config }: Study, test: (key: string) => boolean): Study => ({
  files,
  config: Object.fromEntries(Object.entries(config).filter(([key]) => test(key))),
});

function Results(found: Reply<"compare">) {
  const [measures, ...lacks] = comparisonTables(found, withLabels);
  const rows = measures.rows.map(([name, ...figures]) => [NAMES[name as Model] ?? "The card", ...figures]);
  return (
    <>
      {"warnings" in found && <Warnings texts={found.warnings} />}
      {[{ ...measures, title: "The card beside its challengers", rows }, ...lacks].map((table) => (
        <ReportTable key={table.title} table={table} />
      ))}
    </>
  );
}

function Trials({ results, best, metric, withinNoise, warnings }: Reply<"searchForest">) {
  const text = (params: object): string =>
    Object.entries(params)
      .map((pair) => pair.join(" "))
      .join(", ") || "the defaults";
  const verdict = (trial: (typeof results)[number]) =>
    text(trial.params) === text(best) ? (
      <span class="badge green">best</span>
    ) : trial.withinNoise ? (
      "within noise"
    ) : (
      "worse"
    );
  return (
    <>
      <Warnings texts={warnings} />
      <p>
        The best is <b>{text(best)}</b>.{withinNoise && " Its lead over every other could be chance."}
      </p>
      <Table
        title="Forests tried"
        rows={results}
        columns={[
          { header: "Forest", cell: ({ params }) => text(params) },
          {
            header: `Mean ${metric}`,
            format: "number",
            cell: ({ mean, stdError }) => `${formatNumber(mean, "number", 4)} ± ${formatNumber(stdError, "number", 4)}`,
          },
          { header: "Verdict", cell: verdict },
        ]}
      />
    </>
  );
}

export function Challengers({ fitted: { study }, ready }: Built) {
  const { challengers: chosen, tune } = options.value;
  const models = chosen ?? ALL;
  const compared = withOnly(study, (key) => !NOT_OF_RANKING.includes(key));
  const toggle = (model: Model): void =>
    set(
      ["challengers"],
      ALL.filter((each) => models.includes(each) !== (each === model)),
    );
  return (
    <>
      <Panel
        title="Compare models"
        note={`Each model, the card included, is built again inside every fold.${chosen ? " The report compares these too." : ""}`}
        aside={
          chosen && (
            <button type="button" onClick={() => set(["challengers"], undefined)}>
              Leave them out of the report
            </button>
          )
        }
      >
        <fieldset class="actions" aria-label="Challengers to run">
          {ALL.map((model) => (
            <label key={model}>
              <input
                type="checkbox"
                checked={models.includes(model)}
                disabled={models.length === 1 && models.includes(model)}
                onChange={() => toggle(model)}
              />{" "}
              {NAMES[model]}
            </label>
          ))}
        </fieldset>
        <Runner
          job={comparing}
          request={{ ...compared, config: { ...compared.config, challengers: models } }}
          label="Compare"
          disabled={!ready}
          onStart={() => set(["challengers"], models)}
        >
          {(value) => <Results {...value} />}
        </Runner>
      </Panel>
      <Panel title="Forest search" note="Tries each combination of a random forest’s options by cross-validation.">
        <div class="fields wide">
          <Labelled label="Grid" hint="A range, as in trees=770..860:10, or a list, as in max-depth=4,8.">
            {(control) => (
              <Typed
                {...control}
                text={tune?.grid?.join(" ") ?? USUAL_GRID}
                onEnter={(text) => set(["tune", "grid"], text.trim() ? [text.trim()] : undefined)}
              />
            )}
          </Labelled>
          <Option path={["tune", "metric"]} />
          <Option path={["tune", "folds"]} />
        </div>
        <Runner
          job={searching}
          request={{
            study: withOnly(study, (key) => screenOf(key) === "data"),
            search: { grid: [USUAL_GRID], ...tune },
          }}
          label="Search"
          disabled={!ready}
        >
          {(value) => <Trials {...value} />}
        </Runner>
      </Panel>
    </>
  );
}
