import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { fitFields } from "@scorecard/card";
import { InputError, isModelText, shape } from "@scorecard/runtime";
import { defineCommand, type Session } from "../command";
import { otherTableFields } from "../data";
import { type Launch, serveStudio } from "../studio-server";

/** A browser keeps edits by address, so the port must be the same each time. */
const USUAL_PORT = 4650;

const SITE = fileURLToPath(new URL("../site", import.meta.url));

const PORT_PROBLEMS: Readonly<Record<string, string>> = { EADDRINUSE: "is in use", EACCES: "is not allowed" };

/** A config file goes to the page whole, for its sections. A model gives only options. */
async function choicesOf({ config: path, shared, pick }: Session): Promise<Pick<Launch, "options" | "config">> {
  const options = pick(fitFields);
  const config = path === undefined ? undefined : { name: basename(path), text: await readFile(path, "utf8") };
  if (!config || isModelText(config.text)) return { options };
  return { options: Object.fromEntries(Object.entries(options).filter(([key]) => !shared.has(key))), config };
}

export const command = defineCommand({
  arguments: { "[data]": "A table of loans to open." },
  options: {
    port: shape.optional(
      shape.integer(`The port, or 0 for any free one. Default: ${USUAL_PORT}, if it is free.`, {
        minimum: 0,
        maximum: 65535,
      }),
    ),
    open: shape.flag("Open the browser, when run from a terminal.", { default: true }),
    ...fitFields,
    ...otherTableFields,
  },
  async run([data], options, session) {
    const tables = { data, test: options.test, rejects: options.rejects };
    for (const path of Object.values(tables))
      if (path === "-" || (path !== undefined && !(await stat(path)).isFile()))
        throw new InputError(`studio needs a file that it can read again, and ${path} is not one.`);
    if (!existsSync(SITE)) throw new InputError("The workbench has not been built. Run `npm run build` first.");
    const launch = { tables, ...(await choicesOf(session)), complete: session.given.has("config") };
    const { port = USUAL_PORT } = options;
    const { url } = await serveStudio(SITE, launch, port).catch((error) => {
      const problem = PORT_PROBLEMS[error.code];
      if (!problem) throw error;
      if (options.port !== undefined) throw new InputError(`Port ${port} ${problem}. Give another with --port.`);
      session.note(
        `Port ${port} ${problem}, so another is used. Edits that the browser kept under ${port} will not show.`,
      );
      return serveStudio(SITE, launch, 0);
    });
    if (options.open && process.stdout.isTTY) {
      const { default: open } = await import("open");
      (await open(url)).on("error", () => session.note("No browser could be started. Open the address yourself."));
    }
    // The listening server keeps the process alive.
    return { json: { url }, text: () => `The workbench is at ${url}\nPress Ctrl+C to stop it.` };
  },
});
