import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { describeWith } from "../../../test/support/needs";
import { fitBoosting, fitForest, sealModel } from "../src";
import { loans } from "./support";

const ISOLATION = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

describeWith("Chromium", spawnSync("chromium", ["--version"]).status === 0, "in a browser", () => {
  const path = scratch();
  const rows = loans(25_000);

  beforeAll(() =>
    build({
      config: false,
      entry: Object.fromEntries(
        ["page", "worker"].map((name) => [name, fileURLToPath(new URL(`browser/${name}.ts`, import.meta.url))]),
      ),
      outDir: path("site"),
      outExtension: () => ({ js: ".js" }),
      format: "esm",
      platform: "browser",
      noExternal: [/./],
      silent: true,
      esbuildOptions: (options) => Object.assign(options, { conditions: ["@scorecard/source"] }),
    }),
  );

  /** Serves the page to a headless browser, and gives what the page posts back. */
  async function visit(headers) {
    const server = createServer(async (request, response) => {
      const name = basename(request.url);
      const send = (type, body) => response.writeHead(200, { ...headers, "content-type": type }).end(body);
      if (name === "result") server.emit("result", await json(request));
      else if (name === "loans.json") send("application/json", JSON.stringify(rows));
      else if (name.endsWith(".js")) send("text/javascript", await readFile(path("site", name)));
      else send("text/html", '<script type="module" src="page.js"></script>');
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const flags = [
      "--headless",
      "--no-sandbox",
      "--disable-background-networking",
      `--user-data-dir=${path(`profile${server.address().port}`)}`,
    ];
    const browser = spawn("chromium", [...flags, `http://127.0.0.1:${server.address().port}/`], {
      stdio: "ignore",
      detached: true,
      timeout: 120_000,
    });
    const [result] = await once(server, "result");
    // Its child processes must end too, or they write to the profile while that is being removed.
    process.kill(-browser.pid, "SIGKILL");
    await once(browser, "exit");
    server.close().closeAllConnections();
    return result;
  }

  test.each([true, false])("workers fit the models that Node fits, when isolation is %s", async (isolated) => {
    const ids = [fitForest, fitBoosting].map((fit) => sealModel(fit(rows.x, rows.y, { trees: 12, maxDepth: 6 })).id);
    expect(await visit(isolated ? ISOLATION : {})).toEqual({ isolated, ids });
  });
});
