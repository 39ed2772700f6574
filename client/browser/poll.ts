/** Calls back now, every `everyMs`, and whenever the player comes back to the page. Returns the function that stops it. */
export function pollWhileInView(ask: () => void, everyMs: number): () => void {
  const poll = (): void => {
    if (!document.hidden) ask();
  };
  poll();
  const timer = setInterval(poll, everyMs);
  document.addEventListener("visibilitychange", poll);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", poll);
  };
}
