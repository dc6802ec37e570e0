import { pick } from "@scorecard/numerics";
import { quote } from "@scorecard/runtime";
import { centredSquares, listNames } from "./collinearity";
import { conditionNumber } from "./condition";
import type { Design } from "./design";
import type { Estimate } from "./estimate";
import { type Baseline, criticalValue, measuresOf, overallTest, termPValue } from "./measures";
import type { ModelSettings } from "./options";
import type { Regression, Term } from "./regression";
import { uncertainty } from "./uncertainty";

export type SummarySettings = Pick<ModelSettings, "confidence" | "covariance" | "normalize"> & {
  readonly ridge: number;
};

type Uncertainty = ReturnType<typeof uncertainty>;

/** An R² that is this close to 1 leaves residuals that are only rounding. */
const PERFECT = 1e-13;

function termsOf(design: Design, estimate: Estimate, errors: Uncertainty, confidence: number): Term[] {
  const [{ members, gram }, { variances, degrees }] = [estimate.design, errors];
  const inverse = estimate.design.inverseDiagonal();
  const critical = criticalValue(estimate.baseline.model, confidence, design.count - degrees);
  return members.map((column, i) => {
    const { name, scaling } = design.variables[column];
    const [value, stdError] = [estimate.coefficients[i], Math.sqrt(variances[i])];
    const statistic = value / stdError || 0;
    return {
      name,
      estimate: value,
      stdError,
      statistic,
      pValue: termPValue(estimate.baseline, statistic, degrees),
      lower: value - critical * stdError,
      upper: value + critical * stdError,
      ...((column > 0 || !design.intercept) && { vif: inverse[i] * centredSquares(gram, column, design.intercept) }),
      ...(scaling && { scaling }),
    };
  });
}

function figuresOf(baseline: Baseline, { loss, iterations = 0 }: Estimate, degrees: number, wald?: number) {
  const { rSquared, adjustedRSquared, ...likelihood } = measuresOf(baseline, loss, degrees);
  const { statistic, pValue } = overallTest(baseline, loss, degrees, wald);
  const { model, rows, nullLoss, referenceLoss = nullLoss, saturatedLoss = 0 } = baseline;
  if (model === "ols") {
    const residuals = { ssr: loss, residualStdError: Math.sqrt(loss / (rows - degrees)) };
    return { model, ...likelihood, ...residuals, rSquared, adjustedRSquared, f: statistic, fPValue: pValue };
  }
  const coxSnellRSquared = -Math.expm1((loss - referenceLoss) / rows);
  return {
    model,
    ...likelihood,
    deviance: loss - saturatedLoss,
    nullDeviance: nullLoss - saturatedLoss,
    pseudoRSquared: rSquared,
    adjustedPseudoRSquared: adjustedRSquared,
    coxSnellRSquared,
    nagelkerkeRSquared: coxSnellRSquared / -Math.expm1((saturatedLoss - referenceLoss) / rows),
    likelihoodRatio: statistic,
    likelihoodRatioPValue: pValue,
    iterations,
    converged: true as const,
  };
}

export function setAsideWarnings(setAside: Estimate["setAside"]): string[] {
  return setAside.map(({ name, reason }) => `Set aside ${quote(name)}: ${reason}.`);
}

export function summarize(design: Design, estimate: Estimate, settings: SummarySettings): Regression {
  const { baseline, setAside } = estimate;
  const errors = uncertainty(design, estimate, settings);
  const { degrees, wald, covariance } = errors;
  const terms = termsOf(design, estimate, errors, settings.confidence);
  const used = new Set(estimate.design.members.map((j) => design.variables[j].indicatorOf ?? design.variables[j].name));
  const warnings = [...design.warnings, ...setAsideWarnings(setAside)];
  if (design.model === "ols" && estimate.loss <= PERFECT * baseline.nullLoss) {
    warnings.push(
      "The fit is perfect, so its standard errors and tests mean nothing. Is a predictor made from the target?",
    );
  }
  const inflated = terms.filter(({ vif = 1 }) => vif > 1e6).map(({ name }) => quote(name));
  if (inflated.length > 0) {
    warnings.push(
      `These are nearly collinear, with a VIF above a million, so their own coefficients mean little: ${listNames(inflated)}.`,
    );
  }
  return {
    ...figuresOf(baseline, estimate, degrees, wald),
    intercept: design.intercept || settings.normalize,
    normalize: settings.normalize,
    terms,
    rows: design.count,
    droppedRows: design.droppedRows,
    modelDegrees: degrees - Number(design.intercept),
    residualDegrees: design.count - degrees,
    conditionNumber: conditionNumber(estimate.design, pick(design.centres, estimate.design.members)),
    robust: design.robust,
    sandwich: design.robust ? design.sandwich : undefined,
    weighting: design.weighting,
    ridge: settings.ridge,
    confidence: settings.confidence,
    target: design.target,
    offset: design.offset?.column,
    inputs: design.encodings.filter(({ column }) => used.has(column)),
    covariance,
    setAside,
    warnings,
  };
}
