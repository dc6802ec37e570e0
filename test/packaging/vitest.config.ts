import { defineConfig } from "vitest/config";

// These suites install from the registry and take minutes, so `npm test` leaves them to `npm run test:packaging`.
export default defineConfig({
  test: { include: ["test/packaging/*.test.ts"], testTimeout: 600_000, hookTimeout: 900_000 },
});
