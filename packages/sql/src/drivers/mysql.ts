import type { SqlRow } from "./database";
import { ConnectionLost, type Driver, loadDriver, wantsTls } from "./driver";

/** A read-only session on MySQL or MariaDB, for running exports. */
export async function openMysql(url: string): Promise<Driver> {
  const { default: mysql } = await loadDriver("mysql2", import("mysql2/promise"));
  const address = new URL(url.replace(/^\w+/, "mysql"));
  const isSecure = wantsTls(address, "MySQL");
  address.search = "";
  const connection = await mysql.createConnection({
    uri: address.href,
    // The driver checks the host name only if it is told to.
    ...(isSecure && { ssl: { rejectUnauthorized: true, verifyIdentity: true } }),
    flags: ["-LOCAL_FILES"],
    rowsAsArray: true,
    dateStrings: true,
    supportBigNumbers: true,
  });
  // The query that is running, or the next one, reports the failure.
  connection.on("error", () => {});
  await connection.query("SET SESSION TRANSACTION READ ONLY");
  let disconnect = (): void => {};
  return {
    query: (sql) =>
      new Promise((resolve, reject) => {
        disconnect = () => reject(new ConnectionLost("it was closed"));
        connection.query(sql).then(
          ([rows]) => resolve(rows as unknown as SqlRow[]),
          (error) => reject(error.fatal ? new ConnectionLost(error.message) : error),
        );
      }),
    async cancel() {
      connection.destroy();
      disconnect();
    },
    close: async () => connection.destroy(),
  };
}
