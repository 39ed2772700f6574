// Guests as the host sees them. Each query reads a bounded number of rows along an index.
import type { Selectable } from "kysely";
import { type AdminPlayer, MAX_SEARCH_RESULTS, type PlayerFile } from "../../shared/admin.ts";
import { isCode } from "../../shared/codes.ts";
import { readCode } from "../../shared/links.ts";
import type { GuestRecords } from "../hosting/feature.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { ROWS_PER_SLICE } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import { searchKeyOf } from "../players/name-search.ts";
import { faceNamed } from "../players/names.ts";
import { actsAbout } from "./acts.ts";

const LAST_CHARACTER = "\u{10ffff}";
/** Of each kind: in matches, taken over, and at open tables. */
const SEATS_SEARCHED = 50;

function playerOf(row: Selectable<Schema["guests"]>): AdminPlayer {
  return {
    id: row.id,
    name: row.name,
    face: faceNamed(row.face),
    nameForced: row.own_name !== null,
    ownName: row.own_name,
    unlisted: row.unlisted === 1,
    banned: row.banned === 1,
    createdAt: row.created_at,
    seenAt: row.seen_at,
  };
}

/** An id in either case, by itself or in the link to a profile. */
function idIn(typed: string): string | undefined {
  return typed.toLowerCase().split(/\W/).find(isId);
}

function noSuchPlayer(): RequestError {
  return new RequestError(404, "not-found", "No player has that id.");
}

export function readPlayerId(typed: string): string {
  const id = idIn(typed);
  if (!id) throw noSuchPlayer();
  return id;
}

export async function findPlayer(db: Db, id: string): Promise<AdminPlayer | undefined> {
  const row = await db.selectFrom("guests").selectAll().where("id", "=", id).executeTakeFirst();
  return row && playerOf(row);
}

export async function requirePlayer(db: Db, id: string): Promise<AdminPlayer> {
  const player = await findPlayer(db, id);
  if (!player) throw noSuchPlayer();
  return player;
}

/** A join can give any name, so the one that was reported need not be the guest's. */
async function aliasesOf(db: Db, { id, name: own }: AdminPlayer): Promise<string[]> {
  const namesIn = (table: "match_seats" | "takeovers" | "table_seats") =>
    db.selectFrom(table).select("name").where("player_id", "=", id).limit(SEATS_SEARCHED);
  const seats = [
    ...(await namesIn("match_seats").orderBy("started_at", "desc").execute()),
    ...(await namesIn("takeovers").orderBy("started_at", "desc").execute()),
    ...(await namesIn("table_seats").execute()),
  ];
  return [...new Set(seats.map(({ name }) => name))].filter((name) => name !== own);
}

export async function fileOf(db: Db, records: GuestRecords, id: string): Promise<PlayerFile> {
  const player = await requirePlayer(db, id);
  const flag = await records.flagOf(db, id);
  const claims = await records.claimsOf(db, id, flag?.flaggedAt ?? Date.now());
  return { ...player, aliases: await aliasesOf(db, player), flag, claims, acts: await actsAbout(db, id) };
}

/** For guests whom an earlier release made. A migration would hold up the start for as long as this takes. */
export async function fillSearchKeys(store: Store): Promise<void> {
  const lacking = store.db
    .selectFrom("guests")
    .select(["id", "name"])
    .where("name_key", "is", null)
    .orderBy("name_key")
    .orderBy("seen_at")
    .limit(ROWS_PER_SLICE);
  for (let guests = await lacking.execute(); guests.length > 0; guests = await lacking.execute()) {
    await store.commitSlice(async (db) => {
      for (const { id, name } of guests) {
        await db
          .updateTable("guests")
          .set({ name_key: searchKeyOf(name) })
          .where("id", "=", id)
          .where("name", "=", name)
          .execute();
      }
    });
  }
}

/** Those who have the very name come first, the latest visitor at their head. Then those whose names begin so. */
async function searchNames(store: Store, typed: string): Promise<AdminPlayer[]> {
  await fillSearchKeys(store);
  const key = searchKeyOf(typed);
  const guests = store.db.selectFrom("guests").selectAll().limit(MAX_SEARCH_RESULTS);
  const same = await guests.where("name_key", "=", key).orderBy("seen_at", "desc").execute();
  const longer = guests
    .where("name_key", ">", key)
    .where("name_key", "<", key + LAST_CHARACTER)
    .orderBy("name_key");
  return [...same, ...(key ? await longer.execute() : [])].map(playerOf);
}

/** A tournament's code finds its organiser, whom no page names. It may be somebody's name too. */
export async function searchPlayers(store: Store, records: GuestRecords, typed: string): Promise<AdminPlayer[]> {
  const code = readCode(typed);
  const id = idIn(typed) ?? (isCode(code) ? await records.organiserOf(store.db, code) : undefined);
  const exact = id ? await findPlayer(store.db, id) : undefined;
  const others = (await searchNames(store, typed)).filter((player) => player.id !== id);
  return (exact ? [exact, ...others] : others).slice(0, MAX_SEARCH_RESULTS);
}
