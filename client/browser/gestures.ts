/** Calls back within each tap, click and key press, which is the only time that Safari grants sound or a wake lock. */
export function onEachGesture(listener: () => void, signal: AbortSignal): void {
  // Captured, so that a press which does nothing else still counts.
  for (const type of ["pointerup", "click", "keyup"])
    window.addEventListener(type, listener, { capture: true, signal });
}
