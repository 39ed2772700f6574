import { useEffect, useState } from "preact/hooks";

/** Whole seconds until `deadline`, kept up to date. */
export function useSecondsLeft(deadline: number | undefined): number | undefined {
  const [, tick] = useState(0);
  const leftMs = deadline === undefined ? undefined : Math.max(0, deadline - performance.now());
  useEffect(() => {
    const timer = leftMs ? setTimeout(() => tick((count) => count + 1), (leftMs % 1000) + 5) : undefined;
    return () => clearTimeout(timer);
  });
  return leftMs === undefined ? undefined : Math.ceil(leftMs / 1000);
}

/** Whole seconds since `startedAt`, which counts from 1970, kept up to date; 0 without one. */
export function useSecondsSince(startedAt: number | undefined): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = startedAt === undefined ? undefined : setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, [startedAt]);
  return startedAt === undefined ? 0 : Math.round((Date.now() - startedAt) / 1000);
}
