import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockDataDir, lockPostgres, SecondServerError } from "../../server/platform/db/server-lock.ts";
import { onEachDatabase } from "../support/databases.ts";
import { enter, leaveAll, startTable } from "../support/players.ts";
import { runNyumba, spawnServer } from "../support/process.ts";
import { newGuest, scratchFolder } from "../support/server.ts";

onEachDatabase((newDatabase, kind) => {
  test("a second server waits 2 s for the first to go", async () => {
    const { dataDir, url } = await newDatabase();
    const take = async () => (kind === "sqlite" ? lockDataDir(dataDir) : lockPostgres(url, "exclusive"));
    const first = await take();
    onTestFinished(() => first.release());
    const queries = vi.spyOn(pg.Client.prototype, "query");
    onTestFinished(() => queries.mockRestore());
    const startedAt = performance.now();
    await expect(take()).rejects.toThrow(SecondServerError);
    expect(performance.now() - startedAt).toBeGreaterThan(1990);
    if (kind === "sqlite") return;

    // A busy machine may be late with any refusal, so the holder's session is asked when it would have given up.
    await first.renew();
    const { rows } = await queries.mock.contexts.at(-1).query("show lock_timeout");
    expect(rows).toEqual([{ lock_timeout: "2s" }]);
  });

  test("a second server is refused and takes no table, while commands and a start after SIGKILL go ahead", async () => {
    const { dataDir, env } = await newDatabase();
    const first = await spawnServer(dataDir, 0, env);
    const guests = [await newGuest(first, "Mina"), await newGuest(first, "Theo")];
    const [mina, theo] = await startTable(first, "numba", 2, {}, guests);

    const setting = kind === "sqlite" ? "DATA_DIR" : "DATABASE_URL";
    const refusal = new RegExp(`did not start: Another Nyumba server is using .*\\(${setting}\\).*\\n$`);
    await expect(spawnServer(dataDir, 0, env)).rejects.toThrow(refusal);
    const commands = [["flags"], ...(kind === "sqlite" ? [["backup", join(scratchFolder(), "copy")]] : [])];
    for (const args of commands) expect((await runNyumba(args, { DATA_DIR: dataDir, ...env }).exited).code).toBe(0);
    mina.move({ type: "flip" });
    await theo.until((state) => state.version === 2);

    void first.kill("SIGKILL");
    const next = await spawnServer(dataDir, 0, env);
    expect((await enter(next, "joinById", mina.code, {}, guests[0])).state.version).toBe(2);
    await leaveAll();
  });
});
