import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// A test's folder decides its suite. `npm test` leaves these out, and `npm run test:all` has them too. They are one
// project so that files which mostly wait, as the cluster's do, run beside those that keep a core busy.
const SLOW = [
  "test/browser/*.test.ts",
  "test/browser/!(matches)/**/*.test.ts",
  "test/{cluster,fuzz,long,package}/**/*.test.ts",
  // These start and stop whole servers, or wait for one to follow the host's acts.
  "test/server/app/*.test.ts",
  "test/server/moderation/*.test.ts",
];

/** These replace modules or globals, so each needs a process of its own. */
const ISOLATED = ["test/{client,support}/**/*.test.ts", "test/server/app/cli/backup.test.ts"];
const SLOW_ISOLATED = ["test/long/{daily,refused-writes}.test.ts", "test/server/app/clock.test.ts"];

const EACH_SUITE = {
  globalSetup: "test/support/global-setup.ts",
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 25 } },
};

/** Vitest starts the largest files first. These are short to read but long to run, and would end the run alone. */
const LONG_RUNNING =
  /\/(playouts|bananya-bot-strength|install|crash|engines|every-game|matches\/[\w-]+|long\/tournament)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (LONG_RUNNING.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...EACH_SUITE,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [...SLOW, ...ISOLATED, "**/node_modules"],
          // Loading the server anew for each file would take a third of the suite's time.
          isolate: false,
        },
      },
      { test: { ...EACH_SUITE, name: "quick-isolated", include: ISOLATED } },
      { test: { ...EACH_SUITE, name: "slow", include: SLOW, exclude: SLOW_ISOLATED, isolate: false } },
      { test: { ...EACH_SUITE, name: "slow-isolated", include: SLOW_ISOLATED } },
    ],
    // Most tests spend their time waiting for sockets.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // The SDK narrates each reconnection.
    onConsoleLog: (log) => !log.includes("[Colyseus reconnection]"),
  },
});
