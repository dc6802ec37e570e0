import { quote } from "@scorecard/runtime";
import type { CardSettings } from "../options";
import type { Source } from "../source/source";
import type { Fitted } from "./feature";
import type { Ledger } from "./ledger";
import { emptyModel, over, type Solved, solve } from "./logistic";

const SEPARATES =
  "tells goods from bads perfectly in some rows, so it has no finite coefficient and may leak the outcome";

/** Fits a model, setting aside any variable whose coefficient runs away. */
export async function solveFinite(source: Source, model: Fitted, ledger: Ledger): Promise<Solved> {
  const solved = await solve(source, model);
  if (solved.converged) return solved;
  const { features } = model;
  const culprit = features[(solved.diverging.find((j) => j > 0) ?? features.length) - 1];
  const reason = solved.separated ? SEPARATES : "the fit does not converge with it";
  ledger.dropped.set(culprit.name, reason);
  ledger.warnings.push(`${quote(culprit.name)} was left out: ${solved.separated ? "it " : ""}${reason}.`);
  return solveFinite(
    source,
    over(
      await emptyModel(source),
      features.filter((feature) => feature !== culprit),
    ),
    ledger,
  );
}

const zOf = ({ coefficients, stdErrors }: Solved, j: number): number => coefficients[j + 1] / stdErrors[j + 1] || 0;

/** The variable to remove from a model that has a wrong sign or an insignificant coefficient: that of lowest z. */
function weakest(model: Solved, settings: CardSettings): number | undefined {
  const { features, pValues } = model;
  const z = (j: number): number => zOf(model, j);
  const failing = Array.from(features.keys()).filter((j) => z(j) <= 0 || pValues[j + 1] > settings.pValueEnter);
  return failing.filter((j) => !settings.force.includes(features[j].name)).sort((a, b) => z(a) - z(b))[0];
}

/** Removes variables until every coefficient of the final logistic fit is positive and significant. */
export async function makeAdmissible(
  first: Solved,
  refit: (model: Fitted) => Promise<Solved>,
  settings: CardSettings,
  ledger: Ledger,
): Promise<Solved> {
  let model = first;
  for (let j = weakest(model, settings); j !== undefined; j = weakest(model, settings)) {
    const { name } = model.features[j];
    const z = zOf(model, j);
    const reason = `${z < 0 ? "wrong sign" : "not significant"} in the final fit`;
    ledger.steps.push({ action: "remove", name, z, pValue: model.pValues[j + 1], reason });
    ledger.dropped.set(name, reason);
    model = await refit(over(model, model.features.toSpliced(j, 1)));
  }
  return model;
}
