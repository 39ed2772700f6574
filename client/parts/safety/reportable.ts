import type { DeviceSession } from "../../net/device-session.ts";
import { guest } from "../../net/guest.ts";
import { isAmongFriendsAt } from "../people.ts";
import type { Reportable } from "./report-props.ts";

/** More than a table holds at once. */
const MOST_REMEMBERED = 20;

/** By session, which outlasts the waiting room and each match. */
const seenIn = new WeakMap<DeviceSession, Map<string, Reportable>>();

/** The other guests whom this page has seen at the table, so that leaving it is no escape from a report. */
export function reportableAt(session: DeviceSession): Reportable[] {
  const table = session.table.value;
  if (!table) return [];
  const seen = seenIn.get(session) ?? new Map<string, Reportable>();
  seenIn.set(session, seen);
  const isKnown = isAmongFriendsAt(table);
  const localSeats = table.localSeats ?? [table.me];
  const others = [
    ...table.seats.filter((_, seat) => !localSeats.includes(seat)),
    ...table.bench.filter(({ isLocal }) => !isLocal),
  ];
  for (const { playerId: id, name, face, declaredBot } of others) {
    if (id !== "" && id !== guest.value?.id) seen.set(id, { id, name, face, bot: declaredBot || undefined, isKnown });
  }
  const gone = [...seen.keys()].filter((id) => !others.some(({ playerId }) => playerId === id));
  for (const id of gone.slice(0, Math.max(0, seen.size - MOST_REMEMBERED))) seen.delete(id);
  return [...seen.values()];
}
