import { expect, test } from "vitest";
import { inCluster, startCluster } from "../support/cluster.ts";
import { queryPostgres } from "../support/daemons.ts";
import { spawnServer } from "../support/process.ts";
import { startProxy } from "../support/proxy.ts";
import { scratchFolder } from "../support/server.ts";
import { startRedis, usePostgres } from "../support/services.ts";

inCluster("one PostgreSQL database", () => {
  const postgres = usePostgres();
  const start = (url, env = {}) => spawnServer(scratchFolder(), 0, { DATABASE_URL: url, ...env });
  const holders = async (url) => {
    const here = "database = (select oid from pg_database where datname = current_database())";
    const locks = await queryPostgres(
      url,
      `select pid from pg_locks where locktype = 'advisory' and granted and ${here}`,
    );
    return locks.map(({ pid }) => pid);
  };

  test("takes no lone server beside a cluster", async () => {
    const { databaseUrl } = await startCluster(postgres);
    await expect(start(databaseUrl)).rejects.toThrow(/Another Nyumba server .* REDIS_URL/);
  });

  test("takes no node beside a lone server, even after PostgreSQL has restarted", async () => {
    const url = await postgres.newDatabase();
    await start(url);
    await postgres.stop("SIGQUIT");
    await postgres.start();
    await expect.poll(() => holders(url)).toHaveLength(1);
    await expect(start(url, { REDIS_URL: (await startRedis()).url })).rejects.toThrow("Another Nyumba server");
  });

  test("does not keep a server out for the sake of its own lost session", async () => {
    const url = await postgres.newDatabase();
    const link = await startProxy(postgres.port);
    const server = await start(url.replace(`:${postgres.port}`, `:${new URL(link.url).port}`));
    const [lost] = await holders(url);
    link.blackHole();
    await expect.poll(() => holders(url)).toEqual([expect.toSatisfy((pid) => pid !== lost)]);
    expect(server.child.exitCode).toBe(null);
    link.close();
  });

  test("is left to a server that started while the first had lost its lock", async () => {
    const url = await postgres.newDatabase();
    const first = await start(url);
    first.child.kill("SIGSTOP");
    await queryPostgres(url, "select pg_terminate_backend($1)", await holders(url));
    const second = await start(url);
    first.child.kill("SIGCONT");
    await expect.poll(() => first.child.exitCode).toBe(1);
    expect((await first.exited).output).toContain("Another Nyumba server");
    expect(second.child.exitCode).toBe(null);
  });
});
