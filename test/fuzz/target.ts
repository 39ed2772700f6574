import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { ADMIN_TOKEN } from "../support/admin.ts";
import { BUILT_SERVER } from "../support/paths.ts";
import { leaveAll } from "../support/players.ts";
import { serving, startProgram } from "../support/process.ts";
import { storeFlaggedGuest } from "./admin-examples.ts";
import { startBystanders } from "./bystander.ts";
import { complaintsIn } from "./complaints.ts";

export const METRICS_TOKEN = "fuzz";

/** The built server in a process of its own, for a whole suite, with bystanders whom no test may disturb. */
export function useTarget(newDatabaseUrl) {
  let read = 0;
  const target = {
    async start() {
      const { dataDir: DATA_DIR, databaseUrl: DATABASE_URL } = target.settings;
      const env = {
        DATA_DIR,
        DATABASE_URL,
        METRICS_TOKEN,
        ADMIN_TOKEN,
        PORT: "0",
        HOST: "127.0.0.1",
        LIMITS: "off",
        TRUST_PROXY: "1",
      };
      target.server = startProgram(process.execPath, [BUILT_SERVER], { env });
      read = 0;
      await serving(target.server);
    },

    /** The server logs what it did not expect and lives on, so a living process proves too little. */
    expectNoComplaint(story) {
      const { output, child } = target.server;
      const unread = output.slice(read, output.lastIndexOf("\n") + 1);
      read += unread.length;
      expect(complaintsIn(unread), story).toEqual([]);
      expect(child.exitCode ?? child.signalCode, story).toBeNull();
    },
  };

  beforeAll(async () => {
    target.settings = { dataDir: mkdtempSync(join(tmpdir(), "nyumba-")), databaseUrl: await newDatabaseUrl() };
    target.flaggedId = await storeFlaggedGuest(target.settings);
    await target.start();
    target.bystanders = await startBystanders(target.server);
  });
  afterEach(async () => {
    await target.bystanders?.expectUndisturbed().catch(async (error) => {
      // If the server is stuck, each later test would wait out its whole time.
      await target.server.kill("SIGKILL");
      throw error;
    });
    target.expectNoComplaint();
  });
  afterAll(async () => {
    await leaveAll();
    await target.server.kill("SIGKILL");
    rmSync(target.settings.dataDir, { recursive: true });
  });
  return target;
}
