import { cardOf, categoryRule, numberRule, variableOf } from "../../../../test/support/cards";
import { createRandom } from "../../../numerics/src";
import { labelRows, tableFrom } from "../../../table/src";

/** Synthetic loans. `shift` raises the log-odds of bad above what `card` expects. */
export function loans(rows, seed, shift = 0) {
  const random = createRandom(seed);
  const arrays = { debt: [], home: [], region: [], customer: [], opened: [], old: [], late: [], bad: [] };
  for (let row = 0; row < rows; row++) {
    const debt = Math.round(100 * random.uniform()) / 100;
    const home = random.uniform() < 0.4 ? "rent" : "own";
    const score = [290, 275, 255, 240][Math.min(3, Math.floor(4 * debt))] + (home === "rent" ? 260 : 280);
    const bad = random.uniform() < 1 / (1 + 50 * 2 ** ((score - 600) / 20) * Math.exp(-shift));
    arrays.debt.push(debt);
    arrays.home.push(home);
    arrays.region.push(random.uniform() < (home === "rent" ? 0.8 : 0.2) ? "north" : "south");
    arrays.customer.push(`c${random.below(rows / 2)}`);
    arrays.opened.push(new Date(Date.UTC(2024, 0, 1 + random.below(366))));
    arrays.old.push(Math.round(score + 25 * random.normal()));
    arrays.late.push(bad ? 90 + random.below(60) : random.below(45));
    arrays.bad.push(Number(bad));
  }
  return arrays;
}

export const sampleOf = (arrays, roles = {}) => labelRows(tableFrom(arrays), { target: "bad", ...roles });

/** The card whose probabilities made the loans. */
export const card = cardOf(
  [
    variableOf([numberRule("debt", [0.25, 0.5, 0.75])], [290, 275, 255, 240, 240], { flags: { 4: "unseen" } }),
    variableOf([categoryRule("home", [["rent"], ["own"]])], [260, 280, 260, 260], {
      flags: { 2: "other", 3: "unseen" },
    }),
  ],
  {
    target: { column: "bad", bad: "1" },
    policy: { cutoff: 530, grades: [{ name: "A", from: 550 }, { name: "B", from: 525 }, { name: "C" }] },
  },
);
