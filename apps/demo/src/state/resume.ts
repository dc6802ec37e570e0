// What the page starts with: the stored work, and whatever `scorecard studio` was given.
import { effect } from "@preact/signals";
import { type Config, FIRST_CONFIG, isSection } from "../choices/config";
import { readConfig } from "../choices/config-file";
import { type Upload, uploadOf } from "../choices/files";
import { notice, showError } from "./notice";
import { fetched } from "./open";
import { commit, config, files, NOTHING, project } from "./project";
import { UNOPENED } from "./seal";
import { keep, keepInStep, recall, restore, storedModel, storedWork } from "./storage";

/** The table and the options that `scorecard studio` was given. */
async function launched(key: string) {
  const advice =
    "This address no longer gives a table. Use the one that `scorecard studio` printed last, or open the file here.";
  const { name, others, options, config: file, complete } = await (await fetched(`launch/${key}`, advice)).json();
  const served = async (route: string, called?: string) =>
    called === undefined
      ? undefined
      : uploadOf(new File([await (await fetched(`launch/${key}/${route}`, advice)).blob()], called), { served: true });
  const [loans, test, rejects] = await Promise.all([
    served("data", name),
    served("test", others.test),
    served("rejects", others.rejects),
  ]);
  const read = file && (await readConfig(file.text, file.name));
  return {
    loans,
    test: (test ?? read?.files.test) as Upload | undefined,
    rejects: (rejects ?? read?.files.rejects) as Upload | undefined,
    options: { ...read?.config, ...options } as Config,
    complete,
  };
}

/** Brings back what was open before a reload. The options of a launch apply once, and not at each reload. */
export async function resume(): Promise<void> {
  const failures: unknown[] = [];
  const orNothing = <T>(result: Promise<T>) => result.catch((error) => void failures.push(error));
  const key = new URLSearchParams(location.search).get("launch");
  const launch = key === null ? undefined : await orNothing(launched(key));
  const isFresh = key !== null && launch && (await recall("launch")) !== key;
  const file = launch?.loans || isFresh ? undefined : await recall("file");
  const loans = launch?.loans ?? (file && uploadOf(file));
  const work = await storedWork(loans, { test: launch?.test, rejects: launch?.rejects });
  const model = await orNothing(storedModel());
  const first = loans ? { config: FIRST_CONFIG, files: { loans } } : NOTHING;
  restore({ project: { ...(work?.project ?? first), model }, seal: work?.seal ?? UNOPENED });
  keepInStep();
  if (isFresh) {
    const { options, complete, test, rejects } = launch;
    // A test table takes the place of a random test sample.
    const earlier = { ...(loans ? config.value : FIRST_CONFIG), ...(test && { holdout: undefined }) };
    const sections = Object.fromEntries(Object.entries(earlier).filter(([name]) => isSection(name)));
    commit({
      config: { ...(complete ? sections : earlier), ...options },
      files: { ...files.value, ...((complete || test) && { test }), ...((complete || rejects) && { rejects }) },
      model: undefined,
    });
    await Promise.all([keep("launch", key), keep("file", undefined)]);
  }
  effect(() => {
    notice.value = project.value && undefined;
  });
  for (const error of failures) showError(error);
}
