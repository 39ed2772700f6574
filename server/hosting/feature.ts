import type { RegisteredHandler } from "@colyseus/core";
import type { Router } from "express";
import type { FlaggedPlayer, PlayerFile, ReviewedClaim } from "../../shared/admin.ts";
import type { TableOptions } from "../../shared/table.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import type { Limits } from "../platform/limits.ts";
import type { Services } from "../platform/services.ts";
import type { Settings } from "../platform/settings.ts";
import type { GuestRows } from "../players/guest-data.ts";
import type { GuestEraser } from "../players/guests.ts";
import type { GuestRelister } from "../players/listing.ts";
import type { Strangers } from "../players/strangers.ts";
import type { TableModes } from "../table/mode.ts";
import type { Seated } from "../table/new-table.ts";
import type { Visitor } from "../table/people.ts";
import type { LocalRooms } from "./local-rooms.ts";
import type { Reservation } from "./room-calls.ts";
import type { TableRegistry } from "./table-registry.ts";

/** All that a folder adds to the server. It is listed in `app/features.ts`, and nothing else needs to know of it. */
export interface Feature {
  readonly modes?: TableModes;
  /** Its kinds of table that are not private, and yet seat no stranger. */
  readonly soloKinds?: readonly string[];
  /** Rooms that are not tables, by name. */
  rooms?(): Record<string, RegisteredHandler>;
  readonly eraseGuest?: GuestEraser;
  /** Which of its rows go into the download of a guest's data. */
  readonly guestRows?: readonly GuestRows[];
  readonly relistGuest?: GuestRelister;
  /** The latest of a guest's claims up to that time, as far as it reviews them for fair play. */
  claimsOf?(db: Db, playerId: string, until: number): Promise<ReviewedClaim[]>;
  /** The guest who made what has this code, if that is one of its venues. */
  organiserOf?(db: Db, code: string): Promise<string | undefined>;
  /** Deletes its rows that are past their time, a few at a time. */
  prune?(store: Store, keep: Pick<Settings, "matchDays" | "guestDays">): Promise<void>;
  /** Fields to add to a finished match's record. */
  describeMatch?(db: Db, matchId: string): Promise<object>;
  start?(context: FeatureContext): Promise<RunningFeature>;
}

/** What all features together have stored about guests. It needs no running server. */
export interface GuestRecords {
  readonly relist: GuestRelister;
  /** Newest first. */
  claimsOf(db: Db, playerId: string, until: number): Promise<ReviewedClaim[]>;
  organiserOf(db: Db, code: string): Promise<string | undefined>;
  /** The latest, oldest first. */
  flagged(db: Db, most: number): Promise<FlaggedPlayer[]>;
  flagOf(db: Db, playerId: string): Promise<PlayerFile["flag"]>;
  clearFlag(db: Db, playerId: string): Promise<void>;
}

/** Acts on a guest in every feature and at every table, on every node. */
export interface GuestControl extends GuestRecords {
  /** For a guest who has been banned. */
  putOut(playerId: string): Promise<void>;
  /** Replaces every copy of their name, shown or stored. */
  rename(playerId: string, name: string, isForced: boolean): Promise<void>;
  /** Puts the guest out wherever they are, and deletes all that is stored about them. */
  delete(playerId: string): Promise<void>;
}

export interface FeatureContext {
  readonly settings: Settings;
  readonly services: Services;
  readonly cluster: Cluster;
  readonly tables: TableRegistry;
  readonly limits: Limits;
  readonly rooms: LocalRooms;
  readonly guests: GuestControl;
  readonly strangers: Strangers;
}

/** Answers `joinOrCreate` under a name that is no game's. */
export type Entrance = (visitor: Visitor, strangers: Strangers) => Promise<Reservation>;

export interface TablePlan {
  readonly game: string;
  readonly kind: string;
  readonly options: TableOptions;
  /** Those whose seats are kept from the start, in order. */
  readonly seated: readonly Seated[];
}

/** Answers `create` under a name that is no game's, or throws a RequestError. The lobby opens the table, within its limits. */
export type Planner = (visitor: Visitor, options: object) => TablePlan;

/** What has reserved a code that is no table's. */
export interface Venue {
  /** Answers `joinById`. */
  admit(code: string, visitor: Visitor): Promise<Reservation>;
  /** Nothing that others at their address do may keep a guest from a place that is theirs. */
  holdsPlace(code: string, playerId: string): Promise<boolean>;
}

export interface RunningFeature {
  readonly routes?: Router;
  readonly entrances?: Readonly<Record<string, Entrance>>;
  readonly planners?: Readonly<Record<string, Planner>>;
  /** By the `kind` of the reserved row. */
  readonly venues?: Readonly<Record<string, Venue>>;
  /** Fields to add to `GET /api/me`. */
  describeGuest?(playerId: string, strangers: Strangers): Promise<object>;
  stop?(): Promise<void>;
  /** Puts a guest out of its rooms, on every node. */
  expelGuest?(playerId: string): Promise<void>;
  /** Replaces its copies of a guest's name: in its rooms on every node, and in its rows. */
  renameGuest?(playerId: string, name: string): Promise<void>;
}
