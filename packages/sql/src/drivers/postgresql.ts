import type { Client } from "pg";
import { ConnectionLost, type Driver, loadDriver } from "./driver";
import { tlsAttempts } from "./postgresql-tls";

/**
 * Compiling the long expressions of a scan costs more than it saves. Doubles must come back with every digit, and
 * the server should stop a query whose client has died. A setting that an older server lacks is passed over.
 */
const SETTINGS = `SELECT set_config(name, wanted, true) FROM pg_settings JOIN (VALUES
  ('jit', 'off'), ('extra_float_digits', '3'), ('client_connection_check_interval', '1000'), ('TimeZone', 'UTC'),
  ('DateStyle', 'ISO')
) AS chosen (name, wanted) USING (name)`;

/** Every query runs in one read-only transaction, so all scans see the same rows and none can write. */
export async function openPostgresql(url: string): Promise<Driver> {
  const { default: pg } = await loadDriver("pg", import("pg"));
  const { address, attempts } = tlsAttempts(url);
  async function open([ssl, ...others] = attempts): Promise<Client> {
    const settings = { connectionString: address, fallback_application_name: "scorecard" };
    const { host } = new pg.Client(settings);
    const client = new pg.Client({
      ...settings,
      // A socket file has no TLS. Without the host, Node would check the certificate of an IP address against localhost.
      ssl: ssl && !host.startsWith("/") && { ...ssl, host },
      connectionTimeoutMillis: 30_000,
      keepAlive: true,
    });
    // The query that is running, or the next one, reports the failure.
    client.on("error", () => {});
    try {
      await client.connect();
      return client;
    } catch (error) {
      const { message, syscall } = error as NodeJS.ErrnoException;
      // Another way is of no use to a server that cannot be reached.
      if (others.length === 0 || syscall === "connect" || /timeout/.test(message)) throw error;
      return open(others);
    }
  }

  const client = await open();
  const query: Driver["query"] = async (text) => {
    try {
      return (await client.query({ text, rowMode: "array" })).rows;
    } catch (error) {
      const refused = error instanceof pg.DatabaseError && error.severity === "ERROR";
      throw refused ? error : new ConnectionLost((error as Error).message);
    }
  };
  try {
    await query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    await query(SETTINGS);
    const [[pid]] = await query("SELECT pg_backend_pid()");
    const cancel = async (): Promise<void> => {
      const other = await open();
      await other.query("SELECT pg_cancel_backend($1)", [pid]).finally(() => other.end());
    };
    return { query, cancel, close: () => client.end() };
  } catch (error) {
    await client.end();
    throw error;
  }
}
