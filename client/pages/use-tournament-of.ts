import { useEffect, useState } from "preact/hooks";
import { NOBODY } from "../../shared/seats.ts";
import type { Me } from "../../shared/table.ts";
import { TOURNAMENT } from "../../shared/tournament.ts";
import { apiAsGuest } from "../net/guest-sync.ts";
import type { TableUpdate } from "../net/session.ts";

/** The code of the tournament that has seated this guest at the table, since only its page leads on to the next. */
export function useTournamentOf(table: TableUpdate | undefined): string | undefined {
  const [code, setCode] = useState<string>();
  const isSeatedInOne = table?.kind === TOURNAMENT && table.me !== NOBODY;
  useEffect(() => {
    if (!isSeatedInOne) return;
    apiAsGuest<Me>("GET", "/api/me").then(
      ({ tournaments }) => setCode(tournaments?.find((own) => own.table === table.code)?.code),
      // The match can be played here, and the home page has the way back.
      () => {},
    );
  }, [isSeatedInOne]);
  return code;
}
