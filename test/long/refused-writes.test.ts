import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { MAX_REFUSALS } from "../../server/platform/db/ordered-writer.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { onEachDatabase } from "../support/databases.ts";
import { enter, leaveAll, startTable } from "../support/players.ts";
import { launch, newGuest } from "../support/server.ts";

/** A write is tried again at once, or as soon as `retries.before` has resolved. */
const retries = vi.hoisted(() => ({ count: 0, before: () => {} }));
vi.mock("node:timers/promises", async (importOriginal) => {
  const timers = await importOriginal();
  const setTimeout = async (ms, ...rest) =>
    ms === 500 && rest.length === 0 ? retries.before(++retries.count) : timers.setTimeout(ms, ...rest);
  return { ...timers, setTimeout };
});

const REFUSALS = {
  sqlite: (table, event) => [
    `create trigger fails before ${event} on ${table} begin select raise(abort, 'it fails'); end`,
    "drop trigger fails",
  ],
  postgres: (table) => [
    `alter table ${table} add constraint fails check (false) not valid`,
    `alter table ${table} drop constraint fails`,
  ],
};
const OUTAGES = {
  sqlite: ["begin immediate", "rollback"],
  postgres: [
    `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
     create trigger fails before insert on actions execute function no_room()`,
    "drop trigger fails on actions",
  ],
};

afterEach(leaveAll);

onEachDatabase((newDatabase, kind) => {
  /** A table whose writes fail from now on, until they have failed `times` times. */
  async function failingTable([fail, recover], times = Number.POSITIVE_INFINITY) {
    const database = await newDatabase();
    const server = await launch(database.dataDir, database.flags);
    const other = await database.connect();
    onTestFinished(() => server.stop().then(other.close));
    const guest = await newGuest(server, "Mina");
    const [mina] = await startTable(server, "numba", 2, {}, [guest]);
    await other.run(fail);
    Object.assign(retries, { count: 0, before: (count) => count === times && other.run(recover) });
    return {
      mina,
      other,
      stored: () => server.services.store.db.selectFrom("tables").selectAll().executeTakeFirst(),
      rejoin: () => enter(server, "joinById", mina.code, {}, guest),
    };
  }

  test("a write that is refused one time fewer than the limit is stored", async () => {
    const { mina } = await failingTable(REFUSALS[kind]("actions", "insert"), MAX_REFUSALS - 1);
    mina.move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    expect(retries.count).toBe(MAX_REFUSALS - 1);
  });

  test("at the limit its table is set aside with the reason, having shown nothing unsaved, and can be put back", async () => {
    const refusal = REFUSALS[kind]("actions", "insert");
    const { mina, other, stored, rejoin } = await failingTable(refusal, MAX_REFUSALS);
    mina.move({ type: "flip" });
    expect(await mina.until(() => mina.closeCode)).toBe(CLOSE_CODES.tableClosed);
    expect(mina.state.version).toBe(1);
    expect(await stored()).toMatchObject({ status: "damaged", problem: expect.stringContaining("fails") });

    await other.run(`${refusal[1]}; update tables set status = 'open', problem = null where status = 'damaged'`);
    await expect.poll(async () => (await rejoin()).seat).toBe(0);
  });

  test("a table that cannot even be set aside closes, and stays stored as it was", async () => {
    const refusal = REFUSALS[kind]("tables", "update");
    const { mina, other, stored, rejoin } = await failingTable(refusal);
    mina.send("pause");
    expect(await mina.until(() => mina.closeCode)).toBe(CLOSE_CODES.tableClosed);
    expect(await stored()).toMatchObject({ status: "open", paused: 0 });
    await other.run(refusal[1]);
    await expect.poll(async () => (await rejoin()).seat).toBe(0);
  });

  test("an outage is waited out past the limit", async () => {
    const { mina } = await failingTable(OUTAGES[kind], MAX_REFUSALS + 1);
    mina.move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    expect(retries.count).toBe(MAX_REFUSALS + 1);
  });
});
