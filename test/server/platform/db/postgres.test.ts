import { chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, inject, test } from "vitest";
import { openPostgresStore, POOL_SIZES } from "../../../../server/platform/db/store.ts";
import { createGuest } from "../../../../server/players/guests.ts";
import { range } from "../../../../shared/lists.ts";
import { writeCertificate } from "../../../support/certificate.ts";
import { queryPostgres } from "../../../support/daemons.ts";
import { storeOf } from "../../../support/databases.ts";
import { usePostgres } from "../../../support/services.ts";

describe.skipIf(!inject("postgres"))("PostgreSQL", () => {
  const postgres = usePostgres();
  const open = (url) => storeOf({ open: () => openPostgresStore(url) });

  test("after a failover, one write that finds its session read-only rids both pools of them all", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    const administer = (change) =>
      queryPostgres(url, `begin read write; alter database ${new URL(url).pathname.slice(1)} ${change}; commit`);
    const ask = sql`select current_setting('transaction_read_only') as "readOnly", pg_sleep(0.1)`;
    const pools = Object.entries({ db: POOL_SIZES.reads, urgent: POOL_SIZES.urgent });
    const each = pools.flatMap(([pool, size]) => Array(size).fill(store[pool]));
    const sessions = () => Promise.all(each.map(async (db) => (await ask.execute(db)).rows[0].readOnly));
    await administer("set default_transaction_read_only = on");
    expect(await sessions()).toEqual(Array(10).fill("on"));

    await administer("reset default_transaction_read_only");
    await expect(createGuest(store, "Mina", "tabby")).rejects.toThrow();
    expect(await sessions()).toEqual(Array(10).fill("off"));
    await createGuest(store, "Mina", "tabby");
  });

  test("reads that have taken every connection that they may hold up no commit and no ping", async () => {
    const store = await open(await postgres.newDatabase());
    const lock = sql`select pg_advisory_xact_lock(1)`;
    let reads;
    await store.commit(async (db) => {
      await lock.execute(db);
      reads = range(50).map(() => lock.execute(store.db));
      await Promise.all([createGuest(store, "Mina", "tabby"), store.ping()]);
    });
    await Promise.all(reads);
    expect(await store.db.selectFrom("guests").select("name").execute()).toEqual([{ name: "Mina" }]);
  });

  test("a certificate that cannot be checked is refused with two ways out, and both work", async () => {
    const url = await postgres.newDatabase();
    const [certificate, key] = ["server.crt", "server.key"].map((name) => join(postgres.folder, name));
    writeCertificate(certificate, key);
    const { uid, gid } = statSync(postgres.folder);
    chownSync(key, uid, gid);
    await queryPostgres(url, "alter system set ssl = on");
    await queryPostgres(url, "select pg_reload_conf()");
    await expect.poll(() => queryPostgres(url, "show ssl")).toEqual([{ ssl: "on" }]);

    await expect(open(`${url}?sslmode=require`)).rejects.toThrow(/certificate.*sslrootcert=.*sslmode=no-verify/s);
    for (const query of [`sslmode=verify-full&sslrootcert=${certificate}`, "sslmode=no-verify"]) {
      const { db } = await open(`${url}?${query}`);
      const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
      expect(rows).toEqual([{ ssl: true }]);
    }
  });
});
