import { useEffect } from "preact/hooks";
import type { DeviceSession } from "../net/device-session.ts";
import { guest } from "../net/guest.ts";

/**
 * Gives the table the guest's name and face whenever it has others and no cards are dealt. They are as the server has
 * saved them, so a refusal has been shown beside the name field already.
 */
export function useOwnName(session: DeviceSession): void {
  const table = session.table.value;
  const me = guest.value;
  const shown = table && [...table.seats, ...table.bench].find(({ playerId }) => playerId === me?.id);
  const isOutdated = shown !== undefined && (shown.name !== me?.name || shown.face !== me.face);
  const isDue =
    isOutdated && session.intent !== "watch" && table?.dealt === false && session.link.value === "connected";
  useEffect(() => {
    if (isDue && me) session.of({ playerId: me.id })?.send("rename", { name: me.name, face: me.face });
  }, [isDue, me?.name, me?.face]);
}
