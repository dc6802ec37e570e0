// The search sees variables. A variable is one column or, for a category taken as one term, all its indicators, and is
// known by its first column.
import { normalQuantile, pick, range, studentQuantile, type Work } from "@scorecard/numerics";
import { type Baseline, type Design, waldTest } from "@scorecard/ols/parts";
import { InputError, optionName } from "@scorecard/runtime";
import type { Bound, Failure, Fit, ModelSpace, Unfit } from "./model-space";
import type { Span } from "./span";

/** The columns of each variable that has several. */
export type Groups = ReadonlyMap<number, readonly number[]>;

/** A fitted model as the rules judge it. Its members are variables, and a category's z stands for its joint test. */
export interface Model extends Pick<Fit, "members" | "z" | "loss" | "vif" | "robust"> {
  /** How many coefficients it has. */
  readonly terms: number;
}

/** A variable that could be added or removed, with the number of coefficients after that. */
export interface Candidate extends Bound {
  readonly terms: number;
}

/** The models of one response. */
export interface Models {
  readonly baseline: Baseline;
  readonly robust: boolean;
  /** The rows of logistic models. */
  readonly design?: Design;
  /** A space of models on a new, empty span. */
  open(): ModelSpace;
}

const UNBOUNDED = { leastLoss: 0, mostZ: Infinity, sign: 0 };
/** Below this p-value, quantiles give way to an approximation. */
const SMALLEST_P = 1e-100;

/** The t or z that has the p-value of Wald's chi-square on `degrees`, in a model of `terms` coefficients. */
export function equivalentZ(baseline: Baseline, statistic: number, degrees: number, terms: number): number {
  const { model, rows } = baseline;
  const residual = model === "ols" ? rows - terms : Infinity;
  const quantile = (p: number): number => -(model === "ols" ? studentQuantile(p / 2, residual) : normalQuantile(p / 2));
  const p = waldTest(baseline, statistic, degrees, terms).pValue;
  if (p >= SMALLEST_P) return Math.abs(quantile(p));
  // Chernoff's bound on the tail still ranks variables that are this significant.
  const allowance = (degrees - 1) * (1 + Math.log(statistic / degrees));
  return Math.sqrt(Math.max(quantile(SMALLEST_P) ** 2, (statistic - allowance) / (1 + allowance / residual)));
}

interface Placed {
  readonly space: ModelSpace;
  readonly fit: Fit;
}

/**
 * Stands at one model, and looks at those that differ from it by one variable. A move of one column updates the
 * factorisation. A move of several starts a new one.
 */
export class VariableSpace {
  private readonly firstColumns = new Map<number, number>();
  private readonly places = new WeakMap<Model, Placed>();
  private space: ModelSpace;
  /** The current model, by variable and by column. */
  model!: Model;
  fit!: Fit;

  constructor(
    readonly models: Models,
    readonly groups: Groups,
  ) {
    this.space = models.open();
    for (const [variable, columns] of groups) for (const column of columns) this.firstColumns.set(column, variable);
  }

  private columnsOf = (variable: number): readonly number[] => this.groups.get(variable) ?? [variable];
  private variableOf = (column: number): number => this.firstColumns.get(column) ?? column;

  /** Each variable of a fit, with its columns' positions there. */
  positionsIn({ members }: Pick<Fit, "members">): Map<number, number[]> {
    const positions = new Map<number, number[]>();
    for (const [i, column] of members.entries()) {
      if (!positions.get(this.variableOf(column))?.push(i)) positions.set(this.variableOf(column), [i]);
    }
    return positions;
  }

  /** Whether other variables span some indicators of a member. Removing one of those may then bring them back. */
  get hasAliases(): boolean {
    return this.groups.size > 0 && this.model.members.flatMap(this.columnsOf).length > this.model.terms;
  }

  private byVariable(fit: Fit): Model {
    const terms = fit.members.length;
    if (this.groups.size === 0) return { ...fit, terms };
    const positions = this.positionsIn(fit);
    const tests = [...positions].map(([variable, own]) => {
      const vif = Math.max(...pick(fit.vif, own));
      if (!this.groups.has(variable)) return { vif, z: fit.z[own[0]], designEffect: fit.robust?.designEffects[own[0]] };
      const { statistic, designEffect } = fit.jointTest(own);
      return { vif, z: equivalentZ(this.models.baseline, statistic, own.length, terms), designEffect };
    });
    const each = (key: keyof (typeof tests)[number]) => Float64Array.from(tests, (test) => test[key] ?? 1);
    const robust = fit.robust && { ...fit.robust, designEffects: each("designEffect") };
    return { members: [...positions.keys()], terms, loss: fit.loss, z: each("z"), vif: each("vif"), robust };
  }

  private place(space: ModelSpace, fit: Fit): Model {
    const model = this.byVariable(fit);
    this.places.set(model, { space, fit });
    return model;
  }

  /** Fits `variables` afresh. `spanned` are those that add no column to the ones before them. */
  private *fitAfresh(variables: readonly number[], near?: Pick<Fit, "members" | "coefficients">) {
    const space = this.models.open();
    const collinear = yield* space.span.begin(variables.flatMap(this.columnsOf));
    const present = this.positionsIn(space.span.describe());
    const spanned = collinear.filter(({ column }) => this.variableOf(column) === column && !present.has(column));
    const fit: Fit | Failure = yield* space.begin(near);
    return { spanned, found: "reason" in fit ? fit : this.place(space, fit) };
  }

  private get span(): Span {
    return this.space.span;
  }

  /** The current members, apart from an intercept. */
  private get predictors(): readonly number[] {
    return this.model.members.slice(Number(this.span.intercept));
  }

  /** Those of `variables` that are constant or repeat an earlier one. */
  redundant(variables: readonly number[]): Work<Unfit[]> {
    return this.span.redundant(variables.filter((variable) => !this.groups.has(variable)));
  }

  /** Moves to the model of `variables`, and gives those that cannot be fitted with the ones before them. */
  *begin(
    variables: readonly number[],
    fixed: ReadonlySet<number>,
    near?: Pick<Fit, "members" | "coefficients">,
  ): Work<Unfit[]> {
    const unfit: Unfit[] = [];
    for (;;) {
      const out = new Set(unfit.map(({ column }) => column));
      const { spanned, found } = yield* this.fitAfresh(
        variables.filter((variable) => !out.has(variable)),
        near,
      );
      unfit.push(...spanned);
      if (!("reason" in found)) {
        yield* this.move(-1, found, []);
        return unfit;
      }
      const suspects = found.suspects.map(this.variableOf);
      const column = suspects.find((variable) => !fixed.has(variable)) ?? suspects[0];
      if (column === undefined) {
        const advice = `Look for extreme values, or use ${optionName("direction")} forward.`;
        throw new InputError(`The logistic fit of the starting model did not converge. ${advice}`, "direction");
      }
      unfit.push({ column, reason: found.reason });
    }
  }

  /** A bound may be loose for a variable and sign that are not `wanted`. */
  *additions(variables: readonly number[], wanted: (column: number, sign: number) => boolean): Work<Candidate[]> {
    const { terms } = this.model;
    const singles = variables.filter((variable) => !this.groups.has(variable));
    const bounds = yield* this.space.additions(singles, wanted);
    let next = 0;
    return variables.map((column) => {
      const columns = this.groups.get(column);
      const { leastLoss, mostZ, sign } = columns ? UNBOUNDED : bounds[next++];
      if (!columns) return { column, leastLoss, mostZ, sign, terms: terms + 1 };
      const joint = this.space.jointAddition?.(columns) ?? { leastLoss, added: columns.length };
      return { column, leastLoss: joint.leastLoss, mostZ, sign: Math.sign(joint.added), terms: terms + joint.added };
    });
  }

  *removals(variables: readonly number[]): Work<Candidate[]> {
    const sets = variables.map(this.columnsOf);
    const losses = this.hasAliases ? [] : yield* this.space.removals(sets);
    return range(sets.length).map((i) => ({
      ...UNBOUNDED,
      column: variables[i],
      leastLoss: losses[i] ?? 0,
      terms: this.model.terms - sets[i].length,
    }));
  }

  /** Fits the model with a variable added or, if it is a member, removed. */
  *toggle(variable: number): Work<Model | Unfit> {
    const adding = !this.model.members.includes(variable);
    if (!this.groups.has(variable) && (adding || !this.hasAliases)) {
      const fit = yield* this.space.toggle(variable);
      return "reason" in fit ? fit : this.place(this.space, fit);
    }
    const variables = adding ? [...this.predictors, variable] : this.predictors.filter((other) => other !== variable);
    const { spanned, found } = yield* this.fitAfresh(variables, this.fit);
    const failure = spanned.at(0) ?? found;
    return "reason" in failure ? { column: variable, reason: failure.reason } : failure;
  }

  /** Moves to what `toggle` gave. `likely` lists the variables that may enter later, best first. */
  *move(variable: number, model: Model, likely: Iterable<number>): Work<void> {
    const { space, fit } = this.places.get(model) as Placed;
    this.fit = space === this.space ? yield* space.move(variable, fit, likely) : fit;
    this.model = this.fit === fit ? model : this.byVariable(this.fit);
    this.space = space;
  }
}
