import type { Signal } from "@preact/signals";
import { BOT_LEVELS, type BotLevel } from "../../shared/bots.ts";
import { storedSignal } from "./stored-signal.ts";

export const chosenGame = storedSignal("game", "", (stored) => typeof stored === "string");

export const botLevel = storedSignal<BotLevel>("botLevel", "easy", (stored) =>
  BOT_LEVELS.some((level) => level === stored),
);

export const botCount = storedSignal("botCount", 2, (stored) => Number.isInteger(stored) && Number(stored) > 0);

/** Silences vibration too, since a phone on a table buzzes aloud. */
export const isMuted = storedSignal("muted", false, (stored) => typeof stored === "boolean");

/** The games of which this browser has finished a match, guided or real. */
export const knownGames = storedSignal<readonly string[]>("knownGames", [], Array.isArray);

export function markAsKnown(game: string): void {
  if (!knownGames.peek().includes(game)) knownGames.value = [...knownGames.peek(), game];
}

/** The median reaction of each drill on every kind of hit, oldest first. */
export const drillMedians = storedMedians("drills");

export function storedMedians(name: string): Signal<readonly number[]> {
  return storedSignal<readonly number[]>(name, [], (stored) => Array.isArray(stored) && stored.every(Number.isFinite));
}

/** The id of the guest who has used, seen or declined their private link here. */
export const linkSeenBy = storedSignal("linkSeenBy", "", (stored) => typeof stored === "string");

/** Which of the server's network addresses the host has chosen for links, if the first was wrong. */
export const chosenOrigin = storedSignal("origin", "", (stored) => typeof stored === "string");
