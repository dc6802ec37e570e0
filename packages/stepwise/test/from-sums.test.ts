import { createRandom } from "@scorecard/numerics";
import { logisticDerivatives, solveLogistic } from "@scorecard/ols";
import { expect, test } from "vitest";
import { selectOnQuadratic } from "../src";

const random = createRandom(3);
const rows = 5001;
const names = ["strong", "weak", "noise", "reversed", "copy", "flat"];
const x = names.map(() => Float64Array.from({ length: rows }, random.normal));
x[4] = x[0];
x[5].fill(2);
const bad = Uint8Array.from(x[0], (_, i) =>
  Number(random.uniform() < 1 / (1 + Math.exp(1 - x[0][i] - 0.4 * x[1][i] + 0.5 * x[3][i]))),
);
const block = { rows, columns: 6, bad, fill: (j, start, end, out) => out.set(x[j].subarray(start, end)) };

test.each([false, true])(
  "repeated selection on the quadratic reaches the logistic fit (robust: %s)",
  async (robust) => {
    let result = { selected: [], coefficients: new Float64Array(7) };
    for (let pass = 0; pass < 8; pass++) {
      const at = result.coefficients;
      const derivatives = logisticDerivatives(block, at, { robust });
      result = selectOnQuadratic({ names, rows, at, derivatives }, { direction: "both", start: result.selected });
    }
    expect(result.selected).toEqual(["strong", "weak"]);
    expect(Object.fromEntries(result.refused.map(({ name, reason }) => [name, reason]))).toEqual({
      noise: expect.stringMatching(/wrong sign|not significant/),
      reversed: "wrong sign",
      copy: "duplicate of strong",
      flat: "constant",
    });
    const fit = await solveLogistic(
      async (at) => logisticDerivatives({ ...block, columns: 2 }, at),
      new Float64Array(3),
    );
    expect(fit.converged).toBe(true);
    for (const j of [0, 1, 2]) expect(result.coefficients[j]).toBeCloseTo(fit.coefficients[j], 10);
  },
);
