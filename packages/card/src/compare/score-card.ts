import { type Card, createScorer, type Scored, type ScoreOptions } from "@scorecard/runtime";
import { columnOf, type Table, valueAt } from "@scorecard/table";

/** Scores through the runtime, with whole points as in production. Policy rules play no part. */
export function scoreRows(
  card: Card,
  table: Table,
  options: ScoreOptions,
  use: (scored: Scored, row: number) => void,
): void {
  const { inputs, score } = createScorer({ ...card, policy: undefined }, options);
  const columns = inputs.map(({ name }) => columnOf(table, name, "the card"));
  const cells: Record<string, unknown> = Object.create(null);
  for (let row = 0; row < table.rows; row++) {
    for (const column of columns) cells[column.name] = valueAt(column, row);
    use(score(cells), row);
  }
}

export function probabilitiesOf(card: Card, table: Table): Float64Array {
  const probabilities = new Float64Array(table.rows);
  scoreRows(card, table, {}, ({ probability }, row) => {
    probabilities[row] = probability as number;
  });
  return probabilities;
}
