import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@scorecard/source", "node"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "apps/*/test/**/*.test.ts", "test/**/*.test.ts"],
    exclude: [...defaultExclude, "test/packaging/**"],
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
