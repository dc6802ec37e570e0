// IndexedDB holds the open file, and the edits made for each file name.
import { signal } from "@preact/signals";
import { clear, createStore, del, get, set, type UseStore } from "idb-keyval";
import type { Config } from "../config";

export interface Edits {
  readonly config: Config;
  readonly tested: readonly string[];
}

interface Stored {
  /** The open table. One that `studio` serves is fetched again, and never stored. */
  file: File;
  card: string;
  theme: "light" | "dark";
  /** The last launch of `studio` whose options were applied. */
  launch: string;
  [edits: `edits of ${string}`]: Edits;
}

/** Whether the browser refused to keep something, as it does when its storage is full or turned off. */
export const storageFailed = signal(false);

let store: UseStore | undefined;

async function attempt<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    // Sites under other paths of one host share its storage.
    store ??= createStore(`scorecard ${new URL(".", location.href).pathname}`, "studio");
    return await action(store);
  } catch {
    storageFailed.value = true;
  }
}

export const recall = <K extends keyof Stored>(key: K) => attempt((at) => get<Stored[K]>(key, at));

/** Replaces a value in one transaction, so a reload part-way leaves the old one. */
export const keep = <K extends keyof Stored>(key: K, value: Stored[K] | undefined) =>
  attempt((at) => (value === undefined ? del(key, at) : set(key, value, at)));

export const forgetAll = () => attempt(clear);
