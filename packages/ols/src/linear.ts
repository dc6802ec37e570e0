import { addScaled, dot, pick, range, type Work } from "@scorecard/numerics";
import { Cholesky, choleskyOf, type Gram } from "./cholesky";
import { centredSquares, whyCollinear } from "./collinearity";
import { inverseOf } from "./covariance";
import type { Design } from "./design";
import { addToDiagonal, type Estimate, penaltiesOf, type SetAside, shiftIntercept } from "./estimate";
import { appendColumn, centreOf, type Frame, pickColumns } from "./frame";
import type { Baseline } from "./measures";
import { crossProducts, triangularFactor } from "./products";
import { exactResiduals } from "./refine";
import { sandwichMeat } from "./sandwich";

/** Up to this inflation of a variance, cross-products give standard errors to ten digits. Beyond it, QR does. */
const WELL_CONDITIONED = 1e5;
/** QR takes a column as collinear when the others leave less than this share of its length. */
const RANK_TOLERANCE = 1e-11;
const MAX_REFINEMENTS = 8;

/** The design with the response as one more column. */
export function linearFrame(design: Design): Frame {
  return appendColumn(design, design.response, design.intercept ? centreOf(design.response) : 0);
}

/** `gram` is that of `linearFrame`. */
export function linearBaseline({ count, intercept, weighting, weights }: Design, gram: Gram): Baseline {
  return {
    model: "ols",
    rows: count,
    intercept,
    nullLoss: centredSquares(gram, gram.squares.length - 1, intercept),
    logWeights: weighting === "precision" ? weights?.reduce((sum, weight) => sum + Math.log(weight), 0) : 0,
  };
}

interface Factored {
  readonly cholesky: Cholesky;
  /** A first solution, for the centred columns. */
  readonly start: Float64Array;
  readonly setAside: SetAside[];
}

/** The length of each column as given, which its rounding errors are in proportion to. */
function lengthsOf({ centres, intercept }: Frame & { intercept: boolean }, { squares, row }: Gram): Float64Array {
  return squares.map((sum, j) =>
    Math.sqrt(intercept ? sum + centres[j] * (2 * row(0)[j] + centres[j] * squares[0]) : sum),
  );
}

function factorByQr(design: Design, gram: Gram, penalties: Float64Array, lengths: Float64Array): Factored {
  const cholesky = new Cholesky(gram);
  for (const [j, entries] of triangularFactor(linearFrame(design), penalties).entries()) cholesky.add(j, entries);
  const names = design.variables.map(({ name }) => name);
  const setAside: SetAside[] = [];
  for (let i = 0; i < cholesky.members.length - 1; ) {
    const column = cholesky.members[i];
    if (Math.abs(cholesky.factor[i][i]) > RANK_TOLERANCE * lengths[column]) i++;
    else {
      const entries = cholesky.factor[i];
      const spread = Math.sqrt(dot(entries, entries, i + 1, Number(design.intercept)));
      const reason =
        spread <= RANK_TOLERANCE * lengths[column]
          ? "constant"
          : whyCollinear(cholesky, column, names, design.intercept, cholesky.backSolve(entries.slice(0, i)));
      setAside.push({ name: names[column], reason });
      cholesky.remove(i);
    }
  }
  const last = cholesky.members.length - 1;
  const start = cholesky.backSolve(cholesky.factor[last].slice(0, last));
  cholesky.remove(last);
  return { cholesky, start, setAside };
}

/** Factors by Cholesky where that is accurate enough, and otherwise by QR on the rows. */
function* factor(design: Design, penalties: Float64Array): Work<Factored> {
  const frame = linearFrame(design);
  const size = design.regressors.length;
  const { matrix, squares } = yield* crossProducts(frame);
  const cholesky = choleskyOf(addToDiagonal(matrix, penalties), size + 1, range(size));
  const { gram, members } = cholesky;
  const lengths = lengthsOf({ ...frame, intercept: design.intercept }, gram);
  const empty = range(size).filter((j) => squares[j] + penalties[j] === 0);
  const isWellConditioned = (inverse: number, i: number): boolean =>
    inverse * gram.squares[members[i]] < WELL_CONDITIONED && (RANK_TOLERANCE * lengths[members[i]]) ** 2 * inverse < 1;
  if (members.length + empty.length < size || !cholesky.inverseDiagonal().every(isWellConditioned)) {
    return factorByQr(design, gram, penalties, lengths);
  }
  const setAside = empty.map((j) => ({ name: design.variables[j].name, reason: "constant" }));
  return { cholesky, start: cholesky.regress(size), setAside };
}

/** Least squares, refined on exact residuals until it is as good as the data allow (Björck's corrected method). */
export function* estimateLinear(design: Design, ridge: number): Work<Estimate> {
  const size = design.regressors.length;
  const allPenalties = penaltiesOf(design, ridge, size + 1);
  const { cholesky, start, setAside } = yield* factor(design, allPenalties);
  const frame = pickColumns(design, cholesky.members);
  const penalties = pick(allPenalties, cholesky.members);
  const responseCentre = linearFrame(design).centres[size];
  const coefficients = shiftIntercept(start, frame.centres, -1);
  if (design.intercept) coefficients[0] += responseCentre;
  let loss = 0;
  for (let pass = 0, converged = false, last = Infinity; pass < MAX_REFINEMENTS && !converged; pass++) {
    const { gradient, ssr } = exactResiduals(frame, design.response, coefficients);
    const centred = gradient.map((sum, j) => sum - frame.centres[j] * gradient[0] - penalties[j] * coefficients[j]);
    const step = cholesky.solve(centred);
    const fall = dot(step, centred);
    loss = Math.max(0, ssr - fall);
    addScaled(coefficients, 1, shiftIntercept(step, frame.centres, -1));
    converged = fall >= last / 4 || step.every((change, j) => Math.abs(change) <= 1e-10 * Math.abs(coefficients[j]));
    last = fall;
  }
  const centred = shiftIntercept(coefficients.slice(), frame.centres, 1);
  if (design.intercept) centred[0] -= responseCentre;
  const meat = design.robust ? yield* sandwichMeat(design, cholesky.members, centred, inverseOf(cholesky)) : undefined;
  const baseline = linearBaseline(design, cholesky.gram);
  return { baseline, design: cholesky, information: cholesky, coefficients, loss, meat, setAside };
}
