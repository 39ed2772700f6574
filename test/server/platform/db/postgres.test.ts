import { chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, inject, test } from "vitest";
import { openPostgresStore } from "../../../../server/platform/db/store.ts";
import { createGuest } from "../../../../server/players/guests.ts";
import { range } from "../../../../shared/lists.ts";
import { writeCertificate } from "../../../support/certificate.ts";
import { queryPostgres } from "../../../support/daemons.ts";
import { storeOf } from "../../../support/databases.ts";
import { usePostgres } from "../../../support/services.ts";

describe.skipIf(!inject("postgres"))("PostgreSQL", () => {
  const postgres = usePostgres();
  const open = (url) => storeOf({ open: () => openPostgresStore(url) });

  test("after a failover, one write that finds its session read-only rids the pool of them all", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    const administer = (change) =>
      queryPostgres(url, `begin read write; alter database ${new URL(url).pathname.slice(1)} ${change}; commit`);
    const ask = sql`select current_setting('transaction_read_only') as "readOnly", pg_sleep(0.1)`;
    const sessions = () => Promise.all(range(10).map(async () => (await ask.execute(store.db)).rows[0].readOnly));
    await administer("set default_transaction_read_only = on");
    expect(await sessions()).toEqual(Array(10).fill("on"));

    await administer("reset default_transaction_read_only");
    await expect(createGuest(store, "Mina", "tabby")).rejects.toThrow();
    expect(await sessions()).toEqual(Array(10).fill("off"));
    await createGuest(store, "Mina", "tabby");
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
