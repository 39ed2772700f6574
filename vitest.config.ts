import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // Most tests spend their time waiting for sockets.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // The SDK narrates each reconnection.
    onConsoleLog: (log) => !log.includes("[Colyseus reconnection]"),
  },
});
