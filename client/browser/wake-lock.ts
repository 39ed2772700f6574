/** Keeps the screen on until the returned function is called. Over plain http there is no such lock to take. */
export function keepScreenAwake(): () => void {
  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;

  async function take(): Promise<void> {
    if (document.hidden || !navigator.wakeLock) return;
    // A phone that is saving its battery refuses, which is its right.
    const taken = await navigator.wakeLock.request("screen").catch(() => undefined);
    void lock?.release();
    lock = taken;
    if (listening.signal.aborted) void lock?.release();
  }

  void take();
  // The browser drops the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", take, listening);
  return () => {
    listening.abort();
    void lock?.release();
  };
}
