import { useEffect } from "preact/hooks";
import { api } from "../net/api.ts";

const RETRY_MS = 3000;

/**
 * Only a reload makes a browser forget an import that failed. It waits for the server, since the browser's own error
 * page might never try again.
 */
export function useReloadWhenReachable(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return;
    const reload = (): void => {
      api("GET", "/healthz").then(
        () => location.reload(),
        () => {},
      );
    };
    const timer = setInterval(reload, RETRY_MS);
    return () => clearInterval(timer);
  }, [isNeeded]);
}
