import { createRandom } from "../../packages/numerics/dist/index.js";

const plain = { rows: 100_000, columns: 10, logOdds: -2, spell: (z) => z.toFixed(2) };

/** Synthetic tables that are awkward in one way each. The first five columns predict. */
export const SHAPES = {
  plain: { ...plain, title: "plain, 100,000 × 10" },
  distinct: { ...plain, title: "all distinct", spell: (z) => String(z) },
  categories: {
    ...plain,
    title: "10,000 categories",
    spell: (z, j, random) => (j % 2 ? z.toFixed(2) : `c${Math.floor(z)}_${random.below(1860)}`),
  },
  missing: {
    ...plain,
    title: "60% missing",
    spell: (z, j, random) => (j > 0 && random.uniform() < 0.6 ? "" : z.toFixed(2)),
  },
  rare: { ...plain, title: "0.1% bad", logOdds: -7.5 },
  sorted: { ...plain, title: "sorted", sorted: true },
  columns: { ...plain, title: "2,000 × 5,000", rows: 2000, columns: 5000 },
};

export function shapeCsv({ rows, columns, logOdds, spell, sorted }) {
  const random = createRandom(3);
  const table = Array.from({ length: rows }, () => {
    const values = Array.from({ length: columns }, random.normal);
    const risk = values.slice(0, 5).reduce((total, z) => total + z / 2, logOdds);
    return { values, bad: Number(random.uniform() < 1 / (1 + Math.exp(-risk))) };
  });
  if (sorted) table.sort((a, b) => a.bad - b.bad || a.values[0] - b.values[0]);
  const lines = table.map(({ values, bad }) => [...values.map((z, j) => spell(z, j, random)), bad]);
  return [[...Array.from({ length: columns }, (_, j) => `x${j}`), "bad"], ...lines].join("\n");
}
