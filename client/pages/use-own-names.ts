import { useEffect } from "preact/hooks";
import type { DeviceSession } from "../net/device-session.ts";

/**
 * Gives the table the names and faces of this device's players whenever it has others and no cards are dealt. They are as
 * the server has saved them, so a refusal has been shown beside the name field already.
 */
export function useOwnNames(session: DeviceSession): void {
  const table = session.table.value;
  const mayRename = table?.dealt === false && session.intent !== "watch" && session.link.value === "connected";
  const due = (mayRename ? [...table.seats, ...table.bench] : []).flatMap((shown) => {
    const saved = session.of(shown)?.identity;
    if (!saved || (saved.name === shown.name && saved.face === shown.face)) return [];
    return { playerId: saved.id, name: saved.name, face: saved.face };
  });
  useEffect(() => {
    for (const { playerId, name, face } of due) session.of({ playerId })?.send("rename", { name, face });
  }, [JSON.stringify(due)]);
}
