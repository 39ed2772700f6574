import { openExistingStore } from "../../server/app/cli/database.ts";
import { verifyMatch } from "../../shared/verify.ts";

/** Reads every finished match back through the server, and verifies it. `settings` say where its database is. */
export async function auditStore(server, settings) {
  const store = await openExistingStore(settings);
  const [finished, tables] = await Promise.all([
    store.db.selectFrom("matches").select("id").where("winner", "is not", null).execute(),
    store.db.selectFrom("tables").select(["code", "status", "problem"]).execute(),
  ]).finally(() => store.close());

  const problems = tables
    .filter(({ status }) => status === "damaged")
    .map(({ code, problem }) => `${code}: ${problem}`);
  const matches = {};
  for (const { id } of finished) {
    try {
      const { game } = verifyMatch(await (await fetch(`${server.url}/api/matches/${id}`)).text()).match;
      matches[game] = (matches[game] ?? 0) + 1;
    } catch (error) {
      problems.push(`${id}: ${error.message}`);
    }
  }
  return { matches, openTables: tables.filter(({ status }) => status === "open").length, problems };
}
