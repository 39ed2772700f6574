import type { Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import type { RoomMessages } from "../../shared/table.ts";

/** The latest notice from the site's host, until the player closes it. */
export const hostNotice = signal("");

export function listenForNotices(room: Room): Room {
  room.onMessage("notice", ({ text }: RoomMessages["notice"]) => {
    hostNotice.value = text;
  });
  return room;
}
