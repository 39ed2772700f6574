import { useEffect, useMemo } from "preact/hooks";
import { TournamentSession } from "./session.ts";

/** A session that has asked for the report, and lasts until `tries` changes. Entering the room is the caller's step. */
export function useSession(code: string, tries: number): TournamentSession {
  const session = useMemo(() => new TournamentSession(code), [code, tries]);
  useEffect(() => {
    void session.look();
    return () => session.close();
  }, [session]);
  return session;
}
