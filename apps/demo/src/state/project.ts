// The whole of the user's work is one value, and undo goes back through its earlier ones.
import { batch, computed, signal } from "@preact/signals";
import type { Card } from "@scorecard/runtime";
import { type Config, fitOptions, same } from "../choices/config";
import { validOptions } from "../choices/faults";
import { type Files, type Role, type Study, uploadOf } from "../choices/files";
import { type Path, valueAt, withValue } from "../choices/path";
import { go } from "./route";

export interface Project {
  readonly config: Config;
  readonly files: Files;
  /** A saved card that is shown as it is, in place of a fitted one. */
  readonly model?: Card;
}

/** A project on the other side of a change, and the screen on which that change was made. */
interface Step {
  readonly project: Project;
  readonly place: string;
}

const MOST_UNDOS = 200;

export const NOTHING: Project = { config: {}, files: {} };

export const project = signal(NOTHING);
export const past = signal<readonly Step[]>([]);
export const future = signal<readonly Step[]>([]);

/** The choices as they were made, faults and all. Controls show these. */
export const config = computed(() => project.value.config);
/** The choices that jobs can be given. */
export const options = computed(() => validOptions(config.value));
export const files = computed(() => project.value.files);
export const model = computed(() => project.value.model);

export const study = computed((): Study | undefined => {
  const { loans, test, rejects } = files.value;
  return loans && { files: { loans, test, rejects }, config: fitOptions(config.value) };
});

/** Starts on another project, with nothing to undo. */
export function begin(next: Project): void {
  batch(() => {
    project.value = next;
    past.value = future.value = [];
  });
}

export function commit(change: Partial<Project>): void {
  const [now, next] = [project.value, { ...project.value, ...change }];
  if (same(next.config, now.config) && same(next.files, now.files) && next.model === now.model) return;
  batch(() => {
    past.value = [...past.value.slice(-MOST_UNDOS), { project: now, place: location.hash }];
    future.value = [];
    project.value = next;
  });
}

export const change = (choices: Config): void => commit({ config: { ...config.value, ...choices } });

export const set = (path: Path, value: unknown): void => commit({ config: withValue(config.value, path, value) });

/** The section whose options describe a role's file. They go when another file takes its place. */
const DESCRIBED_IN: Partial<Record<Role, string>> = { later: "monitor", history: "history", points: "import" };

export const DRIFT_LIMITS = ["watchPsi", "maxPsi", "maxShift"];

export function setFile(role: Role, file: File | undefined): void {
  const section = files.value[role] && DESCRIBED_IN[role];
  // A test table takes the place of a random test sample.
  const dropped = role === "test" && file ? "holdout" : section;
  // The limits of drift describe no file.
  const limits = Object.entries(config.value.monitor ?? {}).filter(([key]) => DRIFT_LIMITS.includes(key));
  const kept = dropped === "monitor" && limits.length > 0 ? Object.fromEntries(limits) : undefined;
  commit({
    files: { ...files.value, [role]: file && uploadOf(file) },
    config: dropped ? withValue(config.value, [dropped], kept) : config.value,
  });
}

export type Use = "auto" | "in" | "out";

const lists = (path: Path, name: string): boolean => [valueAt(config.value, path)].flat().includes(name);

/** Whether a column is forced in or out: of every card, or of that of the segment at `scope`. */
export const columnUse = (name: string, scope: Path = []): Use =>
  lists([...scope, "exclude"], name) ? "out" : lists([...scope, "force"], name) ? "in" : "auto";

/** A config with a name in one of its lists, or not. */
export function withListed(root: Config, path: Path, name: string, wanted: boolean): Config {
  const names = [...[valueAt(root, path) ?? []].flat().filter((other) => other !== name), ...(wanted ? [name] : [])];
  return withValue(root, path, names.length > 0 ? names : undefined);
}

export function setUse(name: string, use: Use, scope: Path = []): void {
  const forced = withListed(config.value, [...scope, "force"], name, use === "in");
  commit({ config: withListed(forced, [...scope, "exclude"], name, use === "out") });
}

/** Takes a step back or forward, on the screen where it was made, so that nothing changes unseen. */
function moveStep(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (!step) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { ...step, project: project.value }];
    project.value = step.project;
    go(step.place);
  });
}

export const undo = (): void => moveStep(past, future);
export const redo = (): void => moveStep(future, past);
