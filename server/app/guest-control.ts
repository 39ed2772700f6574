// What is done to one guest across all features, none of which knows of the others.
import type { IRoomCache } from "@colyseus/core";
import type { Feature, GuestControl, GuestRecords, RunningFeature } from "../hosting/feature.ts";
import { banGuest, forgetGuest, renameGuest } from "../hosting/room-calls.ts";
import type { TableRegistry } from "../hosting/table-registry.ts";
import { renameInMatches } from "../match/rename-queries.ts";
import type { Store } from "../platform/db/store.ts";
import { deleteGuest } from "../players/guests.ts";
import { clearFlag, flaggedPlayers, ratingOf } from "../ranked/ratings.ts";
import { renameAtTables, tablesThatKnow } from "../table/guest-tables.ts";
import { erasersOf } from "./features.ts";

export function guestRecordsOf(features: readonly Feature[]): GuestRecords {
  return {
    flagged: flaggedPlayers,
    clearFlag,
    async flagOf(db, playerId) {
      const { flag, flagged_at } = await ratingOf(db, playerId);
      return flag && { flag, flaggedAt: flagged_at ?? 0 };
    },
    async relist(db, playerId) {
      for (const feature of features) await feature.relistGuest?.(db, playerId);
    },
    async claimsOf(db, playerId, until) {
      const claims = await Promise.all(features.map((feature) => feature.claimsOf?.(db, playerId, until) ?? []));
      return claims.flat().sort((a, b) => b.madeAt - a.madeAt);
    },
    async organiserOf(db, code) {
      return (await Promise.all(features.map((feature) => feature.organiserOf?.(db, code)))).find(Boolean);
    },
  };
}

/** `running` is read at each call, so it may be filled after the features have been given this. */
export function guestControlOf(
  features: readonly Feature[],
  running: readonly RunningFeature[],
  store: Store,
  tables: TableRegistry,
): GuestControl {
  async function atEachTable(playerId: string, call: (room: IRoomCache) => Promise<void>): Promise<void> {
    for (const code of await tablesThatKnow(store.db, playerId)) {
      const room = await tables.openIfAble(code);
      if (room) await call(room);
    }
  }

  async function expel(
    playerId: string,
    fromTable: (room: IRoomCache, playerId: string) => Promise<void>,
  ): Promise<void> {
    for (const feature of running) await feature.expelGuest?.(playerId);
    await atEachTable(playerId, (room) => fromTable(room, playerId));
  }

  return {
    ...guestRecordsOf(features),
    putOut: (playerId) => expel(playerId, banGuest),
    async rename(playerId, name, isForced) {
      // Rooms first, or they would go on storing the old name.
      for (const feature of running) await feature.renameGuest?.(playerId, name);
      await atEachTable(playerId, (room) => renameGuest(room, playerId, name, isForced));
      await renameAtTables(store, playerId, name);
      await renameInMatches(store, playerId, name);
    },
    async delete(playerId) {
      await expel(playerId, forgetGuest);
      await deleteGuest(store, playerId, erasersOf(features));
    },
  };
}
