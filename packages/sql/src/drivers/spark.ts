import { isIP, type Socket } from "node:net";
import type { SqlRow } from "./database";
import { ConnectionLost, type Driver, loadDriver, wantsTls } from "./driver";

const DEFAULT_PORT = 10_000;
const ROWS_PER_FETCH = 10_000;
const CONNECT_MS = 30_000;
const KEEP_ALIVE_MS = 30_000;
const SASL_HINT = "A server that uses SASL needs a user in the URL, and one that does not must have none";

/** The server closed the connection or did not answer, as it does when the two sides disagree about SASL. */
class Unanswered extends ConnectionLost {}

/** Watches a socket, since the driver never settles a call whose socket has gone. */
function watchSocket() {
  let socket: Socket | undefined;
  let markLost: (error: ConnectionLost) => void;
  const lost = new Promise<never>((_, reject) => {
    markLost = reject;
  });
  return {
    markLost: (error: ConnectionLost): void => markLost(error),
    watch(opened: Socket): void {
      socket = opened.setKeepAlive(true, KEEP_ALIVE_MS);
      socket
        .on("error", (error) => markLost(new ConnectionLost(error.message)))
        .on("close", () => markLost(new Unanswered("the server closed the connection")));
    },
    unlessLost: <T>(call: Promise<T>): Promise<T> => Promise.race([call, lost]),
    disconnect: (): void => void socket?.destroy(),
  };
}

/** Connects to a Spark Thrift server: with SASL PLAIN when the URL has a user, and without SASL when it has none. */
export async function openSpark(address: string): Promise<Driver> {
  const { default: hive } = await loadDriver("hive-driver", import("hive-driver"));
  const { TCLIService, TCLIService_types: types } = hive.thrift;
  const url = new URL(address);
  const [username, password, database] = [url.username, url.password, url.pathname.slice(1)].map(decodeURIComponent);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const ssl = wantsTls(url, "Spark");
  const { watch, markLost, unlessLost, disconnect } = watchSocket();
  const client = new hive.HiveClient(TCLIService, types);
  client.on("error", (error) => markLost(new ConnectionLost(error.message)));

  async function logIn() {
    const auth = username
      ? new hive.auth.PlainTcpAuthentication({ username, password: password || undefined })
      : new hive.auth.NoSaslAuthentication();
    const authenticate: typeof auth.authenticate = (transport) => {
      const authenticating = auth.authenticate(transport);
      watch(transport.getTransport());
      return authenticating;
    };
    // The driver accepts any certificate unless told otherwise. Node then checks the chain and the host name.
    const options = { ssl, rejectUnauthorized: true, ...(!isIP(host) && { servername: host }) };
    const server = { host, port: Number(url.port || DEFAULT_PORT), options };
    await client.connect(server, new hive.connections.TcpConnection(), { authenticate });
    const configuration = {
      "set:hiveconf:spark.sql.session.timeZone": "UTC",
      // The analyzer takes a pass or two for each subquery of a definition, and by default stops at 100.
      "set:hiveconf:spark.sql.analyzer.maxIterations": "10000",
      ...(database && { "use:database": database }),
    };
    const client_protocol = types.TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;
    return client.openSession({ client_protocol, configuration: configuration as never });
  }
  const waiting = setTimeout(() => markLost(new Unanswered("the server did not answer")), CONNECT_MS);
  const session = await unlessLost(logIn())
    .catch((error) => {
      disconnect();
      throw error instanceof Unanswered ? new Error(`${error.message}. ${SASL_HINT}`) : error;
    })
    .finally(() => clearTimeout(waiting));

  const utils = new hive.HiveUtils(types);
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
    query: (sql) => unlessLost(query(sql)),
    cancel: async () => void (await unlessLost(Promise.resolve(running?.then((operation) => operation.cancel())))),
    close: () => unlessLost(session.close()).then(disconnect, disconnect),
  };
}
