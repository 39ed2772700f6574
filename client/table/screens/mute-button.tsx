import type { VNode } from "preact";
import { isMuted } from "../../browser/preferences.ts";
import { IconButton } from "../../parts/icon.tsx";
import { text } from "../../text/index.ts";

export function MuteButton(): VNode {
  function toggle(): void {
    isMuted.value = !isMuted.value;
  }

  const isOff = isMuted.value;
  return (
    <IconButton icon={isOff ? "muted" : "sound"} label={isOff ? text.table.unmute : text.table.mute} onClick={toggle} />
  );
}
