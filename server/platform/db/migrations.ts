import { type Migration, Migrator, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import * as first from "./formats/001-first.ts";
import * as leases from "./formats/002-leases.ts";
import * as sheltered from "./formats/003-sheltered.ts";
import * as seats from "./formats/004-seats.ts";
import * as indexes from "./formats/005-indexes.ts";
import * as results from "./formats/006-results.ts";
import * as daily from "./formats/007-daily.ts";
import * as ladder from "./formats/008-ladder.ts";
import * as hits from "./formats/009-hits.ts";
import * as tournaments from "./formats/010-tournaments.ts";
import * as moderation from "./formats/011-moderation.ts";
import * as reports from "./formats/012-reports.ts";
import type { Db } from "./schema.ts";

/** The number of the last one is the format's version. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-first": first,
  "002-leases": leases,
  "003-sheltered": sheltered,
  "004-seats": seats,
  "005-indexes": indexes,
  "006-results": results,
  "007-daily": daily,
  "008-ladder": ladder,
  "009-hits": hits,
  "010-tournaments": tournaments,
  "011-moderation": moderation,
  "012-reports": reports,
};

/** Only reads. */
export async function refuseNewerFormat(db: Db): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (!unknown) return;
  throw new OperatorError(
    `The database was written by a newer release of Nyumba (format ${unknown.name}), and has been left untouched. ` +
      "Upgrade Nyumba, or restore a backup made by this release.",
  );
}

/**
 * Kysely holds a lock meanwhile, so nodes that start together migrate once. One step at a time, since each holds its
 * tables' locks until its transaction ends, and nodes of the last release may be waiting for them.
 */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  for (;;) {
    const { error, results } = await migrator.migrateUp();
    if (error) throw error;
    if (!results?.length) return;
  }
}
