import type { VNode } from "preact";
import { sharing } from "../text/sharing.ts";
import { IconButton } from "./icon.tsx";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function FullScreenButton(): VNode | null {
  if (!document.fullscreenEnabled) return null;
  return <IconButton icon="expand" label={sharing.screen.fullScreen} onClick={toggleFullScreen} />;
}
