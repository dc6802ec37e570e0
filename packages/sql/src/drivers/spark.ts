import type { SqlRow } from "../database";
import { ConnectionLost, type Driver, loadDriver } from "./driver";

const DEFAULT_PORT = 10_000;
const ROWS_PER_FETCH = 10_000;
const CONNECT_MS = 30_000;

/** Rejects after a time, without keeping the process alive. */
const timeOut = (message: string): Promise<never> =>
  new Promise((_, reject) => setTimeout(() => reject(new Error(message)), CONNECT_MS).unref());

/** Connects to a Spark Thrift server: with SASL PLAIN when the URL has a user, and without SASL when it has none. */
export async function openSpark(address: string): Promise<Driver> {
  const { default: hive } = await loadDriver("hive-driver", import("hive-driver"));
  const { TCLIService, TCLIService_types: types } = hive.thrift;
  const url = new URL(address);
  const [username, password, database] = [url.username, url.password, url.pathname.slice(1)].map(decodeURIComponent);
  const client = new hive.HiveClient(TCLIService, types);
  const socket = new hive.connections.TcpConnection();
  const utils = new hive.HiveUtils(types);

  // The driver never settles a call whose socket has gone, so each call races this.
  const lost = new Promise<never>((_, reject) => {
    client.on("error", (error) => reject(new ConnectionLost(error.message)));
    client.on("close", () => reject(new ConnectionLost("the server closed it")));
  });
  const alive = <T>(call: Promise<T>): Promise<T> => Promise.race([call, lost]);
  const hangUp = (): void => socket.getConnection()?.destroy();

  async function logIn() {
    const auth = username
      ? new hive.auth.PlainTcpAuthentication({ username, password: password || undefined })
      : new hive.auth.NoSaslAuthentication();
    const options = { ssl: url.searchParams.get("ssl") === "true" };
    await client.connect({ host: url.hostname, port: Number(url.port || DEFAULT_PORT), options }, socket, auth);
    const configuration = { "spark.sql.session.timeZone": "UTC", ...(database && { "use:database": database }) };
    const client_protocol = types.TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;
    return client.openSession({ client_protocol, configuration: configuration as never });
  }
  const unanswered =
    "it did not answer. A server that uses SASL needs a user in the URL, and one without must have none";
  const session = await Promise.race([alive(logIn()), timeOut(unanswered)]).catch((error) => {
    hangUp();
    throw error;
  });

  let running: ReturnType<typeof session.executeStatement> | undefined;
  async function query(sql: string): Promise<SqlRow[]> {
    running = session.executeStatement(sql, { runAsync: true });
    const operation = await running;
    try {
      // The server holds each request for status until the query ends or some seconds pass.
      await utils.waitUntilReady(operation).catch((error) => {
        throw new Error(error.response?.errorMessage ?? error.message);
      });
      operation.setMaxRows(ROWS_PER_FETCH);
      await utils.fetchAll(operation);
      return (utils.getResult(operation).getValue() ?? []).map(Object.values);
    } finally {
      await operation.close();
    }
  }
  return {
    query: (sql) => alive(query(sql)),
    cancel: async () => void (await alive(Promise.resolve(running?.then((operation) => operation.cancel())))),
    close: () => alive(session.close()).then(hangUp, hangUp),
  };
}
