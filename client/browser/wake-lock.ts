import { onEachGesture } from "./gestures.ts";

/** Browsers have the lock only on https and localhost. */
export const canKeepScreenAwake = "wakeLock" in navigator;

/** Keeps the screen on, where it can, until the returned function is called. */
export function keepScreenAwake(): () => void {
  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;
  const isHeld = (): boolean => lock?.released === false;

  async function take(): Promise<void> {
    if (document.hidden || !canKeepScreenAwake || isHeld()) return;
    // A phone that is saving its battery refuses, which is its right.
    const taken = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (listening.signal.aborted || isHeld()) void taken?.release();
    else lock = taken;
  }

  void take();
  // The browser drops the lock whenever the tab is hidden, and an iPhone grants it only within a gesture.
  document.addEventListener("visibilitychange", take, listening);
  onEachGesture(take, listening.signal);
  return () => {
    listening.abort();
    void lock?.release();
  };
}
