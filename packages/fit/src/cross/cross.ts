import { binCount, type Characteristic, type Rule, slotLabels } from "@scorecard/runtime";
import type { Additive, Source } from "@scorecard/sample";
import { regroup } from "@scorecard/woe/parts";
import { flagOf } from "../encode/fallback-bins";
import { centredBins, type Feature, limitedFeature, lookupOf } from "../encode/feature";
import { additiveOf, type FittedModel, scaledResiduals } from "../regression/logistic";
import { CELL_PRIOR, type Grid } from "./find-grid";
import { joinedRule, type Side, withoutMainEffects } from "./side";
import { type Chain, chainsAlong, type Trending, withoutReversals, withTrends } from "./trends";

/** A crossed characteristic while it is being fitted. */
export interface Cross extends Required<Characteristic> {
  readonly name: string;
  /** For each side, as in `Side`. */
  readonly optimistic: readonly boolean[];
  /** For each side, the lines of bins that must rise or fall, as the column that they run along does. */
  readonly chains: readonly (readonly Chain[])[];
  /** Those that the evidence has not overruled. */
  readonly kept: readonly Chain[];
  /** The share of its chi-square that those chains leave. */
  readonly keptShare: number;
  readonly labels: readonly string[];
  readonly flags: readonly Feature["bins"][number]["flag"][];
  readonly values: readonly number[];
}

const FLAG_LABELS = { other: "(other)", unseen: "(missing)", "out of range": "(out of range)" } as const;

/** A bin for each cell, then one for other categories on either side, and one for missing values and special codes never seen. */
export function crossOf(sides: readonly [Side, Side], { runs }: Grid, trends: ReadonlyMap<string, Trending>): Cross {
  const rules = sides.map((side, i) => joinedRule(side, runs[i]));
  const [rows, columns] = rules.map((rule: Rule, i) =>
    slotLabels(rule).map((label, slot) => {
      const seen =
        sides[i].special.length > 0 &&
        slot === (rule.type === "category" && !rule.specialGroups ? rule.missing : runs[i].length);
      return { label: `${rule.column} ${label}`, flag: flagOf(rule, slot, seen ? Infinity : 0) };
    }),
  );
  const cells = rows.map((row) =>
    columns.map((column) => {
      const flag = row.flag === "unseen" ? row.flag : (column.flag ?? row.flag);
      return { flag, label: flag ? FLAG_LABELS[flag] : `${row.label} & ${column.label}` };
    }),
  );
  const special = (["other", "unseen"] as const).flatMap(
    (flag) => cells.flat().find((cell) => cell.flag === flag) ?? [],
  );
  const bins = [...cells.flat().filter((cell) => !cell.flag), ...special];
  const grid = cells.map((row) =>
    row.map((cell) => bins.findIndex((bin) => (cell.flag ? bin.flag === cell.flag : bin === cell))),
  );
  const chains = sides.map((side, i) => {
    const along = chainsAlong(side, runs[i], trends.get(side.rule.column) as Trending);
    const lines = i === 0 ? columns.map((_, c) => grid.map((row) => row[c])) : grid;
    return lines
      .filter(([bin]) => !bins[bin].flag)
      .flatMap((line) => along.map((chain) => ({ ...chain, positions: chain.positions.map((run) => line[run]) })));
  });
  return {
    name: rules.map(({ column }) => (/ [/-] /.test(column) ? `(${column})` : column)).join(" × "),
    rules,
    grid,
    chains,
    kept: [],
    keptShare: 1,
    optimistic: sides.map((side) => side.optimistic),
    labels: bins.map((bin) => bin.label),
    flags: bins.map((bin) => bin.flag),
    values: bins.map(() => 0),
  };
}

export const withCrosses = (base: Additive, crosses: readonly Cross[]): Additive => ({
  intercept: base.intercept,
  terms: [...base.terms, ...crosses.map((cross) => lookupOf(cross, cross.values))],
});

/** One ridge-penalised Newton step on a cross's cells, given the whole model that it is part of. */
export async function updateCross(source: Source, cross: Cross, model: Additive): Promise<Cross> {
  const [table] = await scaledResiduals(source, [cross.rules], model);
  const sides = cross.rules.map((rule, i) => ({ rule, optimistic: cross.optimistic[i] }));
  const { gradient, curvature } = withoutMainEffects(table, sides);
  const sums = cross.values.map((value) => ({ score: -CELL_PRIOR * value, information: CELL_PRIOR }));
  for (const [cell, bin] of cross.grid.flat().entries()) {
    sums[bin].score += gradient[cell];
    sums[bin].information += curvature[cell];
  }
  const values = cross.values.map(
    (value, bin) => value + Math.max(-1, Math.min(1, sums[bin].score / sums[bin].information)),
  );
  const weights = sums.map(({ information }) => information);
  const others = model.terms.filter(({ key }) => key !== cross.rules);
  return { ...cross, ...withTrends(cross.chains, others, values, weights) };
}

export async function crossFeatures(source: Source, crosses: readonly Cross[]): Promise<Feature[]> {
  const tallies = crosses.length > 0 ? await source.tallies(crosses.map((cross) => cross.rules)) : [];
  return crosses.map((cross, j) => {
    const { name, rules, grid, labels, values, flags } = cross;
    const { bins, iv } = centredBins(labels, regroup(tallies[j], grid.flat(), binCount(cross)), values);
    return limitedFeature({ name, rules, grid, iv, bins: bins.map((bin, i) => ({ ...bin, flag: flags[i] })) });
  });
}

/** A model whose grids reverse no trend that they kept. Its last fit has moved the effects that they were held beside. */
export function withKeptTrends(model: FittedModel, crosses: readonly Cross[]): FittedModel {
  const [features, coefficients] = [[...model.features], model.applied ?? model.coefficients];
  for (const { name, kept } of crosses) {
    const j = features.findIndex((feature) => feature.name === name);
    if (j < 0) continue;
    const [{ bins }, factor] = [features[j], coefficients[j + 1]];
    const others = additiveOf({ features, coefficients }).terms.toSpliced(j, 1);
    const [values, counts] = [bins.map(({ woe }) => factor * woe), bins.map(({ count }) => count)];
    const held = withoutReversals(kept, others, values, counts);
    features[j] = limitedFeature({ ...features[j], bins: bins.map((bin, b) => ({ ...bin, woe: held[b] / factor })) });
  }
  return { ...model, features };
}
