import { dot, pick, rowsOf } from "@scorecard/numerics";
import { quote } from "@scorecard/runtime";
import { centredSquares, listNames } from "./collinearity";
import { conditionNumber } from "./condition";
import { inverseOf, sandwich, waldStatistic } from "./covariance";
import { criticalValue } from "./critical";
import type { Design } from "./design";
import { type Estimate, penaltiesOf, shiftIntercept } from "./estimate";
import { type Baseline, measuresOf } from "./measures";
import type { ModelSettings } from "./options";
import type { Regression, Term } from "./regression";
import { overallTest, termPValue } from "./significance";

export type SummarySettings = Pick<ModelSettings, "confidence" | "covariance" | "normalize"> & {
  readonly ridge: number;
};

/** An R² that is this close to 1 leaves residuals that are only rounding. */
const PERFECT = 1e-13;

/** The coefficients' variances, their effective number, and with robust errors Wald's overall statistic. */
function uncertainty(design: Design, estimate: Estimate, settings: SummarySettings) {
  const { baseline, information, coefficients, loss, meat } = estimate;
  const size = coefficients.length;
  const centres = pick(design.centres, estimate.design.members);
  const penalties = pick(penaltiesOf(design, settings.ridge), estimate.design.members);
  const plain = information.inverseDiagonal();
  const degrees = size - dot(plain, penalties);
  const dispersion = baseline.model === "ols" ? loss / (baseline.rows - degrees) : 1;
  if (!meat && !settings.ridge && !settings.covariance) {
    // The intercept of the columns as given is a combination of all the centred coefficients.
    const whitened = information.forwardSolve(centres.map((centre, j) => (j === 0 ? 1 : -centre)));
    if (design.intercept) plain[0] = dot(whitened, whitened);
    return { degrees, variances: plain.map((value) => value * dispersion) };
  }
  const inverse = inverseOf(information);
  // A penalised estimate has the covariance A⁻¹(A − P)A⁻¹.
  const ridged = (): Float64Array => {
    const penalty = penalties.map(() => 0);
    const shrunk = settings.ridge
      ? sandwich(
          inverse,
          inverse.map((_, i) => penalty.with(i, penalties[i])),
        )
      : undefined;
    return new Float64Array(size * size).map(
      (_, at) => dispersion * (inverse[Math.floor(at / size)][at % size] - (shrunk?.[at] ?? 0)),
    );
  };
  const centred = meat ? sandwich(inverse, meat) : ridged();
  const wald = meat && waldStatistic(coefficients, centred, Number(design.intercept));
  const rows = rowsOf(centred, size).map((row) => shiftIntercept(row, centres, -1));
  rows[0]?.set(
    shiftIntercept(
      Float64Array.from(rows, (row) => row[0]),
      centres,
      -1,
    ),
  );
  const covariance = settings.covariance ? rows.map((row) => [...row]) : undefined;
  return { degrees, wald, covariance, variances: Float64Array.from(rows, (row, j) => Math.max(0, row[j])) };
}

function termsOf(
  design: Design,
  estimate: Estimate,
  variances: Float64Array,
  degrees: number,
  confidence: number,
): Term[] {
  const { members, gram } = estimate.design;
  const inverse = estimate.design.inverseDiagonal();
  const reach = criticalValue(estimate.baseline.model, confidence, design.count - degrees);
  return members.map((column, i) => {
    const { name, scaling } = design.variables[column];
    const [value, stdError] = [estimate.coefficients[i], Math.sqrt(variances[i])];
    const statistic = value / stdError || 0;
    const spread = design.intercept ? centredSquares(gram.squares, gram.row(0), column) : gram.squares[column];
    return {
      name,
      estimate: value,
      stdError,
      statistic,
      pValue: termPValue(estimate.baseline, statistic, degrees),
      lower: value - reach * stdError,
      upper: value + reach * stdError,
      ...((column > 0 || !design.intercept) && { vif: inverse[i] * spread }),
      ...(scaling && { scaling }),
    };
  });
}

function figuresOf(baseline: Baseline, { loss, iterations = 0 }: Estimate, degrees: number, wald?: number) {
  const { rSquared, adjustedRSquared, ...likelihood } = measuresOf(baseline, loss, degrees);
  const { statistic, pValue } = overallTest(baseline, loss, degrees, wald);
  const { model, rows, nullLoss, referenceLoss = nullLoss } = baseline;
  if (model === "ols") {
    const residualStdError = Math.sqrt(loss / (rows - degrees));
    return {
      model,
      ...likelihood,
      ssr: loss,
      residualStdError,
      rSquared,
      adjustedRSquared,
      f: statistic,
      fPValue: pValue,
    };
  }
  const coxSnellRSquared = -Math.expm1((loss - referenceLoss) / rows);
  return {
    model,
    ...likelihood,
    deviance: loss,
    nullDeviance: nullLoss,
    pseudoRSquared: rSquared,
    adjustedPseudoRSquared: adjustedRSquared,
    coxSnellRSquared,
    nagelkerkeRSquared: coxSnellRSquared / -Math.expm1(-referenceLoss / rows),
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
  const { degrees, variances, wald, covariance } = uncertainty(design, estimate, settings);
  const terms = termsOf(design, estimate, variances, degrees, settings.confidence);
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
