import type { VNode } from "preact";
import { IconButton } from "../parts/icon.tsx";
import { isMuted } from "../preferences.ts";
import { text } from "./text.ts";

export function MuteButton(): VNode {
  function toggle(): void {
    isMuted.value = !isMuted.value;
  }

  const isOff = isMuted.value;
  return <IconButton icon={isOff ? "muted" : "sound"} label={isOff ? text.unmute : text.mute} onClick={toggle} />;
}
