import { addScaled, allocate, dot, pick, range, rowsOf, type Work } from "@scorecard/numerics";
import { Basis, basisOf, type Gram } from "./basis";
import { spreadOf, whyCollinear } from "./collinearity";
import type { Design } from "./design";
import { addToDiagonal, type Estimate, penaltiesOf, type SetAside, shiftIntercept } from "./estimate";
import { centreOf, combine, type Frame, narrow, widen } from "./frame";
import type { Baseline } from "./measures";
import { crossProducts, triangularFactor } from "./products";
import { exactResiduals } from "./refine";

/** Up to this inflation of a variance, cross-products give standard errors to ten digits. Beyond it, QR does. */
const WELL_CONDITIONED = 1e5;
/** QR takes a column as collinear when the others leave less than this share of its length. */
const RANK_TOLERANCE = 1e-11;
const MAX_REFINEMENTS = 8;

/** The design with the response as one more column. */
export function linearFrame(design: Design): Frame {
  return widen(design, design.response, design.intercept ? centreOf(design.response) : 0);
}

/** `gram` is that of `linearFrame`. */
export function linearBaseline({ count, intercept, weighting, weights }: Design, gram: Gram): Baseline {
  return {
    model: "ols",
    rows: count,
    intercept,
    nullLoss: spreadOf(gram, gram.squares.length - 1, intercept),
    logWeights: weighting === "precision" ? weights?.reduce((sum, weight) => sum + Math.log(weight), 0) : 0,
  };
}

/** The rows of the HC1 meat: the sum of w²e²xx', times n / (n − k). The coefficients are those of `linearFrame`. */
export function* linearMeat(
  design: Design,
  members: readonly number[],
  coefficients: Float64Array,
): Work<Float64Array[]> {
  const frame = linearFrame(design);
  const residuals = combine(narrow(frame, [...members, design.sources.length]), [...coefficients, -1]);
  const weights = allocate(Float64Array, frame.rows);
  const power = design.weighting === "frequency" ? 1 : 2;
  const inflation = design.count / Math.max(1, design.count - members.length);
  for (let row = 0; row < frame.rows; row++) {
    weights[row] = inflation * residuals[row] ** 2 * (design.weights ? design.weights[row] ** power : 1);
  }
  return rowsOf((yield* crossProducts({ ...narrow(frame, members), weights })).matrix, members.length);
}

interface Factored {
  readonly basis: Basis;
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

function factorRows(design: Design, gram: Gram, penalties: Float64Array, lengths: Float64Array): Factored {
  const basis = new Basis(gram);
  for (const [j, entries] of triangularFactor(linearFrame(design), penalties).entries()) basis.add(j, entries);
  const names = design.variables.map(({ name }) => name);
  const setAside: SetAside[] = [];
  for (let i = 0; i < basis.members.length - 1; ) {
    const column = basis.members[i];
    if (Math.abs(basis.factor[i][i]) > RANK_TOLERANCE * lengths[column]) i++;
    else {
      const constant =
        Math.sqrt(dot(basis.factor[i], basis.factor[i], i + 1, Number(design.intercept))) <=
        RANK_TOLERANCE * lengths[column];
      const reason = constant
        ? "constant"
        : whyCollinear(basis, column, names, design.intercept, basis.backSolve(basis.factor[i].slice(0, i)));
      setAside.push({ name: names[column], reason });
      basis.remove(i);
    }
  }
  const last = basis.members.length - 1;
  const start = basis.backSolve(basis.factor[last].slice(0, last));
  basis.remove(last);
  return { basis, start, setAside };
}

/** Factors by Cholesky where that is accurate enough, and otherwise by QR on the rows. */
function* factor(design: Design, penalties: Float64Array): Work<Factored> {
  const frame = linearFrame(design);
  const size = design.sources.length;
  const { matrix, squares } = yield* crossProducts(frame);
  const basis = basisOf(addToDiagonal(matrix, penalties), size + 1, range(size));
  const { gram, members } = basis;
  const lengths = lengthsOf({ ...frame, intercept: design.intercept }, gram);
  const empty = range(size).filter((j) => squares[j] + penalties[j] === 0);
  const sound = (inverse: number, i: number): boolean =>
    inverse * gram.squares[members[i]] < WELL_CONDITIONED && (RANK_TOLERANCE * lengths[members[i]]) ** 2 * inverse < 1;
  if (members.length + empty.length < size || !basis.inverseDiagonal().every(sound)) {
    return factorRows(design, gram, penalties, lengths);
  }
  const setAside = empty.map((j) => ({ name: design.variables[j].name, reason: "constant" }));
  return { basis, start: basis.regress(size), setAside };
}

/** Least squares, refined on exact residuals until it is as good as the data allow (Björck's corrected method). */
export function* estimateLinear(design: Design, ridge: number): Work<Estimate> {
  const size = design.sources.length;
  const allPenalties = penaltiesOf(design, ridge, size + 1);
  const { basis, start, setAside } = yield* factor(design, allPenalties);
  const frame = narrow(design, basis.members);
  const penalties = pick(allPenalties, basis.members);
  const level = linearFrame(design).centres[size];
  const coefficients = shiftIntercept(start, frame.centres, -1);
  if (design.intercept) coefficients[0] += level;
  let loss = 0;
  for (let pass = 0, settled = false, last = Infinity; pass < MAX_REFINEMENTS && !settled; pass++) {
    const { gradient, ssr } = exactResiduals(frame, design.response, coefficients);
    const centred = gradient.map((sum, j) => sum - frame.centres[j] * gradient[0] - penalties[j] * coefficients[j]);
    const step = basis.solve(centred);
    const fall = dot(step, centred);
    loss = Math.max(0, ssr - fall);
    addScaled(coefficients, 1, shiftIntercept(step, frame.centres, -1));
    settled = fall >= last / 4 || step.every((change, j) => Math.abs(change) <= 1e-10 * Math.abs(coefficients[j]));
    last = fall;
  }
  const centred = shiftIntercept(coefficients.slice(), frame.centres, 1);
  if (design.intercept) centred[0] -= level;
  const meat = design.robust ? yield* linearMeat(design, basis.members, centred) : undefined;
  const baseline = linearBaseline(design, basis.gram);
  return { baseline, design: basis, information: basis, coefficients, loss, meat, setAside };
}
