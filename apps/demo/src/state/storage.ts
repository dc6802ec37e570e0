// IndexedDB holds the open files, and the edits made for each name of a table of loans.
import { batch, effect, signal } from "@preact/signals";
import { loadCard, saveModel } from "@scorecard/runtime";
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import type { Config } from "../choices/config";
import { type Files, ROLES, type Role, type Upload, uploadOf } from "../choices/files";
import { begin, commit, NOTHING, type Project, project } from "./project";
import { type Seal, seal, UNOPENED } from "./seal";

interface Edits extends Partial<Seal> {
  readonly config: Config;
  readonly files?: Partial<Record<Role, Pick<Upload, "name" | "madeBy">>>;
}

interface Stored {
  /** The loans. Those that `studio` serves are fetched again, and never stored. */
  file: File;
  card: string;
  theme: "light" | "dark";
  /** The last launch of `studio` whose options were applied. */
  launch: string;
  [file: `file of ${string}`]: File;
  [edits: `edits of ${string}`]: Edits;
}

/** Sites under other paths of one host share its storage. */
const NAME = `scorecard ${new URL(".", location.href).pathname}`;
const CLEARED = "cleared";

/** The keys that the browser refused to store, as it does when its storage is full or turned off. */
export const unsaved = signal<readonly string[]>([]);

const otherTabs = new BroadcastChannel(NAME);

let opened: UseStore | undefined;

const store: UseStore = async (mode, use) => {
  opened ??= createStore(NAME, "studio");
  return opened(mode, use);
};

export const recall = <K extends keyof Stored>(key: K) => get<Stored[K]>(key, store).catch(() => undefined);

/** A transaction is committed at once, so that it outlives a page that is then reloaded. */
const write = (action: (at: IDBObjectStore) => unknown) =>
  store("readwrite", (at) => {
    action(at);
    at.transaction.commit();
    return promisifyRequest(at.transaction);
  });

export async function keep<K extends keyof Stored>(key: K, value: Stored[K] | undefined): Promise<void> {
  const isKept = await write((at) => (value === undefined ? at.delete(key) : at.put(value, key))).then(
    () => true,
    () => value === undefined,
  );
  unsaved.value = [...unsaved.peek().filter((other) => other !== key), ...(isKept ? [] : [key])];
  if (isKept) otherTabs.postMessage(key);
}

const fileKey = (role: string) => (role === "loans" ? "file" : (`file of ${role}` as const));
const editsKey = (loans?: Upload) => `edits of ${loans?.name ?? ""}` as const;

/** The stored work on some loans, or on none. Those of its files that are `open` are not fetched again. */
export async function storedWork(loans: Upload | undefined, open: Files = {}) {
  const edits = await recall(editsKey(loans));
  if (!edits) return undefined;
  const { config, files: named = {}, tested = [], draws = [] } = edits;
  const files: Record<string, Upload | undefined> = { loans: loans && { ...loans, madeBy: named.loans?.madeBy } };
  for (const [role, { name }] of Object.entries(named)) {
    if (role === "loans") continue;
    const file = await recall(fileKey(role));
    const held = open[role as Role];
    // A card must not be built without a table that it was given.
    const isNeeded = role === "test" || role === "rejects";
    if (held?.name === name && (held.served || held.file?.size === file?.size)) files[role] = held;
    else if (file?.name === name || isNeeded) files[role] = uploadOf(file?.name === name ? file : name);
  }
  return { project: { config, files } as Project, seal: { tested, draws } };
}

export async function storedModel() {
  const text = await recall("card");
  return text === undefined ? undefined : loadCard(text);
}

/** What is in storage already, so that only a change is written. */
let saved = { project: NOTHING, seal: UNOPENED };

/** Shows work that comes from storage, and so is not written back. */
export function restore(work: typeof saved, show: (next: Project) => void = begin): void {
  batch(() => {
    show(work.project);
    seal.value = work.seal;
    saved = { project: project.value, seal: work.seal };
  });
}

function save(now: Project, seen: Seal): void {
  const [{ config, files, model }, before] = [now, saved];
  saved = { project: now, seal: seen };
  if (model !== before.project.model) void keep("card", model && saveModel(model));
  for (const role of Object.keys(ROLES) as Role[]) {
    const upload = files[role];
    if (upload?.id !== before.project.files[role]?.id || unsaved.peek().includes(fileKey(role)))
      void keep(fileKey(role), upload?.served ? undefined : upload?.file);
  }
  // Work with no loans is kept only for as long as it is open.
  if (!before.project.files.loans && (files.loans || now === NOTHING)) void keep(editsKey(), undefined);
  if (now === NOTHING) return;
  const named = Object.entries(files).flatMap(([role, upload]) =>
    upload ? [[role, { name: upload.name, madeBy: upload.madeBy }]] : [],
  );
  void keep(editsKey(files.loans), { config, files: Object.fromEntries(named), ...seen });
}

const forget = (): void => restore({ project: NOTHING, seal: UNOPENED });

export async function forgetAll(): Promise<void> {
  forget();
  await write((at) => at.clear());
  unsaved.value = [];
  otherTabs.postMessage(CLEARED);
}

/** From now on keeps every change, and follows the other tabs that have the same loans open. */
export function keepInStep(): void {
  effect(() => {
    if (project.value !== saved.project || seal.value !== saved.seal) save(project.value, seal.value);
  });
  otherTabs.onmessage = async ({ data: key }) => {
    if (key === CLEARED) return forget();
    const before = project.value;
    const work =
      before.files.loans &&
      key === editsKey(before.files.loans) &&
      (await storedWork(before.files.loans, before.files));
    if (work && project.value.files.loans?.id === before.files.loans?.id) restore(work, commit);
  };
  addEventListener(
    "beforeunload",
    (event) => unsaved.value.some((key) => key.startsWith("edits")) && event.preventDefault(),
  );
}
