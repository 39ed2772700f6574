import type { MatchResult } from "../../shared/ending.ts";
import { placesOf } from "../../shared/match.ts";
import { type MatchRecord, readAction, rulesOf } from "../../shared/record.ts";
import { deriveSeed, hashSecret } from "../../shared/seed.ts";
import { Digest, endCauseOf, type Proof, type PublishedMatch } from "../../shared/verify.ts";
import type { Services } from "../platform/services.ts";
import { declaredBotsAmong } from "../players/guests.ts";
import { loadLateClaims } from "./claims/queries.ts";
import { actionPages, loadHead, loadMatch, type MatchRow, replayInSlices } from "./load-match.ts";

type Head = Omit<MatchRecord, "actions"> &
  MatchResult &
  Proof &
  Pick<PublishedMatch, "lateClaims" | "standInMoves" | "declaredBots">;

async function workOutPlaces({ store, games }: Services, id: string): Promise<string> {
  const match = await loadMatch(store.db, id, games);
  return JSON.stringify(match ? placesOf(await replayInSlices(rulesOf(games, match), match), match) : []);
}

/**
 * A finished match's record, as JSON. Its actions go out as they were stored. What takes work, the digest and an old
 * match's places, is worked out at the first call and then kept. Throws a RecordError if the rules are unknown.
 */
export async function publishMatch(services: Services, row: MatchRow, extras: object): Promise<Buffer> {
  const { store, games } = services;
  const { db } = store;
  const { firstVersion: _, ...record } = await loadHead(db, row, games);
  const hash = new Digest();
  const pages: Buffer[] = [];
  const standInMoves: number[] = [];
  let last: string[] = [];
  for await (const page of actionPages(db, row.id)) {
    const texts = page.map(({ action }) => action);
    pages.push(Buffer.from((pages.length > 0 ? "," : "") + texts.join(",")));
    standInMoves.push(...page.filter(({ stand_in }) => stand_in === 1).map(({ sequence }) => sequence));
    last = texts.slice(-1);
    if (row.digest === null) hash.add(texts.map(readAction));
  }
  const digest = row.digest ?? hash.finish(record);
  const places = row.places ?? (await workOutPlaces(services, row.id));
  if (row.digest === null || row.places === null) {
    // Nothing depends on this write, and the next caller tries again.
    store
      .commit((writer) => writer.updateTable("matches").set({ digest, places }).where("id", "=", row.id).execute())
      .catch(() => {});
  }
  const players = [...record.seats, ...record.takeovers];
  const declaredBots = await declaredBotsAmong(
    db,
    players.map(({ playerId }) => playerId),
  );
  const head: Head = {
    ...record,
    seedHash: hashSecret(record.secret),
    seed: deriveSeed(record.secret, record.salts),
    digest,
    places: JSON.parse(places),
    endedBy: row.ended_by ?? endCauseOf({ actions: last.map(readAction) }),
    standInMoves,
    lateClaims: await loadLateClaims(db, row.id),
    declaredBots: declaredBots.length > 0 ? declaredBots : undefined,
  };
  const opening = `${JSON.stringify({ ...head, ...extras }).slice(0, -1)},"actions":[`;
  return Buffer.concat([Buffer.from(opening), ...pages, Buffer.from("]}")]);
}
