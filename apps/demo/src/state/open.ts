import { batch, signal } from "@preact/signals";
import { readFields } from "@scorecard/io";
import { type Card, InputError, isModelText, loadCard, pickOptions } from "@scorecard/runtime";
import applicationsUrl from "../../../../examples/synthetic-applications.csv?url";
import historyUrl from "../../../../examples/synthetic-history.csv?url";
import loansUrl from "../../../../examples/synthetic-loans.csv?url";
import { type Config, FIRST_CONFIG, fitOptions, same } from "../choices/config";
import { configOfCard, readConfig } from "../choices/config-file";
import { type Files, type Role, type Upload, uploadOf } from "../choices/files";
import { ask, restartEngine } from "../engine/client";
import { dropLongJobs } from "./long-job";
import { notice } from "./notice";
import { begin, commit, config, files, NOTHING, type Project, project, setFile } from "./project";
import { go } from "./route";
import { seal, UNOPENED } from "./seal";
import { forgetAll, storedWork } from "./storage";

const SAMPLE_CONFIG: Config = { ...FIRST_CONFIG, target: "bad", special: [-9, -7] };
const SAMPLE_HISTORY: Config = { history: { id: "account", period: "month", status: "days_past_due" } };
/** No model or config is this large, and a table of that size must not be parsed on the page's thread. */
const LARGEST_SETTINGS = 20 * 2 ** 20;

/** The name of a table that is being read for the first time. */
export const opening = signal<string | undefined>(undefined);
/** The model that was last rebuilt, and the choices that it gave. */
export const rebuilt = signal<{ readonly id: string; readonly config: Config } | undefined>(undefined);

/** Refuses a file that no option could make a table of. */
async function checked(file: File, role: Role): Promise<Upload> {
  const upload = uploadOf(file);
  opening.value = file.name;
  await ask("check", { upload, role }).finally(() => {
    opening.value = undefined;
  });
  return upload;
}

/** Shows loans with the edits that were last made to any of their name. `carried` work goes over those, as one step. */
async function showLoans(loans: Upload, first: Config, carried?: (earlier: Config) => Project): Promise<void> {
  const work = await storedWork(loans);
  batch(() => {
    const given = carried?.(work?.project.config ?? first);
    dropLongJobs();
    begin(work?.project ?? { config: given?.config ?? first, files: { ...given?.files, loans } });
    seal.value = work?.seal ?? UNOPENED;
    if (given && work) commit({ config: given.config, files: { ...files.value, ...given.files, loans } });
    go(config.value.target === undefined ? "data" : "variables");
  });
  if (work?.project.config.target !== undefined && !carried)
    notice.value = { text: `Your earlier choices for ${loans.name} are back. “Start afresh” under Data drops them.` };
}

/** Whatever has been done without loans goes with them. */
async function openLoans(file: File): Promise<void> {
  const { config: waiting, files: open } = project.value;
  const carried = (earlier: Config): Project => ({
    config: { ...(same(fitOptions(waiting), {}) && earlier), ...waiting },
    files: open,
  });
  await showLoans(
    await checked(file, "loans"),
    FIRST_CONFIG,
    open.loans || same([waiting, open], [{}, {}]) ? undefined : carried,
  );
}

/** Goes on from a history to the loans that it gives. Choices that were made for earlier such loans are kept. */
export function openOutcomes(file: File, madeBy: string, roles: Config): Promise<void> {
  const { history, join } = files.value;
  return showLoans(uploadOf(file, { madeBy }), { ...FIRST_CONFIG, ...roles }, (earlier) => ({
    config: { ...earlier, history: config.value.history },
    files: { history, join },
  }));
}

/** Opens a table in a role other than that of the loans. */
export async function openAs(role: Role, file: File): Promise<void> {
  if (role !== "points") await checked(file, role);
  setFile(role, file);
  const screen = { later: "monitor", history: "history", points: "import", test: "data", rejects: "data" }[
    role as string
  ];
  if (screen) go(screen);
}

export async function fetched(url: string, advice: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new InputError(advice);
  return response;
}

async function example(url: string, name: string): Promise<Upload> {
  const response = await fetched(url, "The sample could not be fetched. Check your connection and try again.");
  return uploadOf(new File([await response.blob()], `synthetic-${name}.csv`));
}

export const openSample = async (): Promise<void> => showLoans(await example(loansUrl, "loans"), SAMPLE_CONFIG);

export async function openSampleHistory(): Promise<void> {
  const [history, join] = await Promise.all([example(historyUrl, "history"), example(applicationsUrl, "applications")]);
  begin({ config: SAMPLE_HISTORY, files: { history, join } });
  go("history");
}

function adopt(choices: Config, named: Files, text: string): void {
  const tables = Object.entries(named).map(([role, upload]) => {
    const open = files.value[role as Role];
    return [role, open?.name === upload?.name ? open : upload];
  });
  commit({ config: choices, files: { ...files.value, ...Object.fromEntries(tables) }, model: undefined });
  notice.value = { text: `${text} ${files.value.loans ? "Undo brings back your own." : "Now open the loans."}` };
}

/** A model of format 1 does not record how its file was read, so those options stay. */
export function rebuildCard(card: Card): void {
  const choices = { ...(card.checksum && pickOptions(readFields, config.value)), ...configOfCard(card) };
  rebuilt.value = { id: card.id, config: choices };
  const rejects = card.settings.inferredRejects ? (files.value.rejects ?? uploadOf("the rejects")) : undefined;
  adopt(choices, { rejects }, `The options of model ${card.id} are loaded.`);
}

export function showModel(model: Card): void {
  commit({ model });
  go("card");
}

/** What a file is, by its start and its name. */
async function kindOf(file: File): Promise<"model" | "config" | "pmml" | "table"> {
  const head = await file.slice(0, 4096).text();
  if (isModelText(head)) return "model";
  if (/^\s*</.test(head) && /<(\w+:)?PMML\b/.test(head)) return "pmml";
  return /\.ya?ml$/i.test(file.name) ? "config" : "table";
}

/** Opens a saved model, to be shown as it is, or a config file, whose options replace the present ones. */
export async function openSettings(file: File): Promise<void> {
  if (file.size > LARGEST_SETTINGS) throw new InputError(`${file.name} is too large to be a card or a config file.`);
  const kind = await kindOf(file);
  if (kind === "pmml") return openAs("points", file);
  if (kind === "model") return showModel(loadCard(await file.text()));
  const { config: choices, files: named, unused } = await readConfig(await file.text(), file.name);
  if (same(choices, {}))
    throw new InputError(`${file.name} is neither a model nor a config file with options of a card.`);
  const rest = unused.length > 0 ? ` Not used here: ${unused.join(", ")}.` : "";
  adopt(choices, named, `The options of ${file.name} are loaded.${rest}`);
}

/** Opens a file as what it is. Where that would replace open work, it asks first. */
export async function openAny(file: File): Promise<void> {
  const isTable = (await kindOf(file)) === "table";
  const { loans, history, points } = files.value;
  if (!(loans ?? history ?? points ?? project.value.model)) return isTable ? openLoans(file) : openSettings(file);
  const as = (role: Role) => () => openAs(role, file);
  const asTable = {
    "Open as loans": () => openLoans(file),
    "Open as a history": as("history"),
    ...((loans ?? project.value.model) && { "Monitor it": as("later") }),
    ...(loans && { "Test on it": as("test"), "Use as rejects": as("rejects") }),
  };
  notice.value = {
    text: `What should be done with ${file.name}? Your edits are kept.`,
    offers: isTable ? asTable : { "Open it": () => openSettings(file) },
  };
}

function release(): void {
  dropLongJobs();
  restartEngine();
  history.replaceState(null, "", location.pathname);
}

/** Closes every file. Edits stay, for when loans of that name are opened again. */
export function closeAll(): void {
  batch(() => {
    begin(NOTHING);
    seal.value = UNOPENED;
  });
  release();
}

export async function clearAll(): Promise<void> {
  await forgetAll();
  release();
  notice.value = { text: "The loans and all edits are gone from this browser." };
}
