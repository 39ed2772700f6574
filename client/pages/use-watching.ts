import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiError } from "../net/api.ts";
import type { DeviceSession } from "../net/device-session.ts";
import { sessionFor } from "../net/navigation.ts";

const RETRY_MS = 3000;

/** No table comes back from these, and asking for an unknown code counts against the whole home's limit. */
export function isFinal({ code }: ApiError): boolean {
  return code === "finished" || code === "called-off" || code === "unknown-table";
}

export interface Watching {
  readonly session: DeviceSession;
  /** Why the table cannot be shown. It stands while the next try is under way, so that the screen does not flicker. */
  readonly problem: ApiError | undefined;
}

/** Watches a table with nobody there to press. A session outlasts the server's absence; this also outlasts a refusal. */
export function useWatching(code: string): Watching {
  const [refusal, setRefusal] = useState<ApiError>();
  const session = useMemo(() => sessionFor(code, true), [code, refusal]);
  useEffect(() => () => session.close(), [session]);
  const problem = session.problem.value;
  useEffect(() => {
    if (!problem || isFinal(problem)) return;
    const timer = setTimeout(() => setRefusal(problem), RETRY_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return { session, problem: problem ?? (session.table.value ? undefined : refusal) };
}
