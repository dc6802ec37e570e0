// Prints synthetic loans as CSV. No row describes a real person.
// usage, once built: node examples/make-synthetic-loans.mjs [ROWS] [SEED] > examples/synthetic-loans.csv
import { createRandom } from "../packages/numerics/dist/index.js";

const [rows = 5000, seed = 1] = process.argv.slice(2).map(Number);
const { uniform, normal } = createRandom(seed);

/** Each category with its share of loans and its effect on the log-odds of bad. */
const HOUSING = { mortgage: [0.4, -0.25], rent: [0.36, 0.3], own: [0.16, -0.45], "with family": [0.08, 0.35] };
const PURPOSE = {
  "debt consolidation": [0.34, 0.15],
  car: [0.22, -0.3],
  "home improvement": [0.18, -0.2],
  "furniture, appliances": [0.12, 0],
  "small business": [0.08, 0.75],
  education: [0.056, 0.1],
  boat: [0.002, 0],
  wedding: [0.002, 0],
};
const CHANNEL = { online: [0.5, 0], branch: [0.3, 0], broker: [0.2, 0] };

function draw(categories) {
  let left = uniform();
  for (const [name, [share, effect]] of Object.entries(categories)) {
    left -= share;
    if (left <= 0) return [name, effect];
  }
  return draw(categories);
}

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

function loan(index) {
  const strain = normal();
  const age = Math.round(clamp(20 + Math.exp(2.9 + 0.5 * normal()), 20, 78));
  const income = Math.round(Math.exp(10.3 + 0.008 * age - 0.12 * strain + 0.42 * normal()) / 100) * 100;
  const employed = Math.floor(Math.min(age - 18, -6 * Math.log(uniform())));
  const debtRatio = clamp(0.28 + 0.06 * strain + 0.1 * normal(), 0, 0.9);
  const utilisation = clamp(0.42 + 0.15 * strain + 0.22 * normal(), 0, 1.2);
  const enquiries = Math.floor(Math.exp(0.1 + 0.3 * strain + 0.7 * normal()));
  const noFile = uniform() < 0.05;
  const monthsClear = uniform() < 0.38 + 0.1 * strain ? Math.floor(1 + 83 * uniform()) : -7;
  const noIncome = uniform() < 0.07;
  const term = [24, 36, 36, 48, 60][Math.floor(5 * uniform())];
  const [housing, housingEffect] = draw(HOUSING);
  const [purpose, purposeEffect] = draw(PURPOSE);
  const bureau =
    1.5 * (utilisation - 0.42) + 0.13 * Math.min(enquiries, 6) + (monthsClear < 0 ? -0.4 : 0.9 - monthsClear / 70);
  const capacity = 2.6 * (debtRatio - 0.28) - 0.55 * (Math.log(income) - 10.6) - 0.05 * Math.min(employed, 12);
  const product = 0.015 * (term - 40) + housingEffect + purposeEffect;
  const logOdds = -2.3 + (noFile ? 0.7 : bureau) + capacity + product + (noIncome ? 0.5 : 0);
  return {
    loan_id: `L${String(index + 1).padStart(6, "0")}`,
    opened: new Date(Date.UTC(2023, 0, 1 + Math.floor((730 * index) / rows))).toISOString().slice(0, 10),
    channel: draw(CHANNEL)[0],
    purpose: purpose.includes(",") ? `"${purpose}"` : purpose,
    amount: Math.round(Math.exp(9 + 0.6 * normal()) / 50) * 50,
    term_months: term,
    housing,
    income: noIncome ? "" : income,
    years_employed: uniform() < 0.04 ? "" : employed,
    debt_ratio: debtRatio.toFixed(3),
    // −9 means no bureau file, and −7 never delinquent.
    card_utilisation: noFile ? -9 : utilisation.toFixed(2),
    recent_enquiries: noFile ? -9 : enquiries,
    months_since_delinquency: noFile ? -9 : monthsClear,
    bad: Number(uniform() < 1 / (1 + Math.exp(-logOdds))),
  };
}

const loans = Array.from({ length: rows }, (_, index) => loan(index));
console.log([Object.keys(loans[0]), ...loans.map(Object.values)].join("\n"));
