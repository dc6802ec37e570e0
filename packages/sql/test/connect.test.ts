import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeEngine, ENGINES } from "../../../test/support/engines";
import { loadDriver } from "../src/drivers/driver";
import { connect } from "../src/node";
import { withoutSecrets } from "../src/url";

/** Each would run for hours. */
const ENDLESS = {
  duckdb: "SELECT sum(sin(range)) FROM range(1000000000000)",
  postgresql: "SELECT pg_sleep(10000) /* endless */",
  spark: "SELECT sum(sin(id)) FROM range(1000000000000)",
};

/** A relay on loopback in front of an engine, whose connections can be cut. */
async function relayTo(engine) {
  const url = new URL(engine);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = [];
  const server = createServer((near) => {
    const far = dial(target);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = String(server.address().port);
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return { url: url.href, cut };
}

/** Passes once the engine has no endless query left. Spark's would hold both executors, and starve this one. */
async function expectIdle(dialect) {
  const database = await connect(ENGINES[dialect]);
  const sql =
    dialect === "postgresql"
      ? "SELECT pg_stat_clear_snapshot(), count(*) FROM pg_stat_activity WHERE query LIKE '%/* end' || 'less */'"
      : "SELECT 1 AS a, min(id) AS b FROM (SELECT * FROM range(100)) AS r (id)";
  await expect.poll(async () => Number((await database.query(sql))[0][1]), { timeout: 120_000 }).toBe(0);
  await database.close();
}

for (const [dialect, endless] of Object.entries(ENDLESS)) {
  describeEngine(dialect, "A connection", () => {
    test("cancels the running query when aborted", async () => {
      const stop = new AbortController();
      const database = await connect(ENGINES[dialect], { signal: stop.signal });
      const running = expect(database.query(endless)).rejects.toThrow("stopped by the test");
      await setTimeout(dialect === "spark" ? 2000 : 200);
      stop.abort(new Error("stopped by the test"));
      await running;
      await database.close();
      await expectIdle(dialect);
    });

    if (dialect === "duckdb") return;
    test("says so when it is cut, and the server drops the query", async () => {
      const { url, cut } = await relayTo(ENGINES[dialect]);
      const database = await connect(url);
      const running = expect(database.query(endless)).rejects.toThrow(/^The connection to \w+ was lost/);
      await setTimeout(dialect === "spark" ? 2000 : 200);
      cut();
      await running;
      await database.close();
      await expectIdle(dialect);
    });
  });
}

describeEngine("postgresql", "A session", () => {
  test("cannot write", async () => {
    const database = await connect(ENGINES.postgresql);
    await expect(database.query("CREATE TABLE made (x int)").finally(database.close)).rejects.toThrow("read-only");
  });
});

describeEngine("spark", "Logging in", () => {
  test("sets UTC", async () => {
    const database = await connect(`${ENGINES.spark}/default`);
    expect(await database.query("SELECT current_timezone() AS zone").finally(database.close)).toEqual([["UTC"]]);
  });

  test("with a user where the server has no SASL says what to change", async () => {
    await expect(connect(ENGINES.spark.replace("//", "//user:hunter2@"))).rejects.toThrow("must have none");
  });
});

describe("an error", () => {
  test.each(["postgresql", "spark"])("from a %s server that hangs up holds no password", async (scheme) => {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const error = await connect(`${scheme}://user:hunter2@127.0.0.1:${server.address().port}/risk`).catch((e) => e);
    expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(/^Cannot connect to/) });
    expect(`${error.stack} ${JSON.stringify(error)}`).not.toContain("hunter2");
  });

  test.each([
    ["postgresql://user:p%40ss+w@db/risk", "p@ss+w and p%40ss+w"],
    ["postgresql://db/risk?user=user&password=hunter2&sslmode=require", "hunter2 and hunter2"],
    ["postgresql://user:top/secret@db/risk", "top and secret"],
  ])("that quotes the password of %s has it blanked", (url, text) => {
    expect(withoutSecrets(text, url)).toBe("*** and ***");
  });

  test("names a driver that is not installed", async () => {
    const absent = Object.assign(new Error("Cannot find package"), { code: "ERR_MODULE_NOT_FOUND" });
    await expect(loadDriver("pg", Promise.reject(absent))).rejects.toThrow("npm install pg");
  });
});
