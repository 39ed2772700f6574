import type { VNode } from "preact";
import type { Me } from "../../../shared/table.ts";
import { goTo, tablePath, tournamentPath } from "../../browser/router.ts";
import { findEntry } from "../../games/index.ts";
import { guest, isSheltered } from "../../net/guest.ts";
import { apiAsGuest } from "../../net/guest-sync.ts";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { usePolled } from "../../parts/use-loaded.ts";
import { isolated } from "../../text/grammar/formats.ts";
import { text } from "../../text/index.ts";
import { tournaments } from "../../text/tournaments.ts";

const SEATS_POLL_MS = 10_000;

export function BackToMatch(): VNode {
  const token = guest.value?.token;
  const polled = usePolled(async () => (token ? apiAsGuest<Me>("GET", "/api/me") : undefined), SEATS_POLL_MS, token);
  const own = polled.answer?.tournaments ?? [];
  // A tournament's own page leads to its table.
  const table = polled.answer?.tables.find(({ code, left }) => !left && !own.some((each) => each.table === code));
  return (
    <>
      {table ? (
        <button type="button" class="button button-main" onClick={() => goTo(tablePath(table.code))}>
          {text.home.backToMatch}
          <small>
            {findEntry(table.game)?.title} · {table.code}
          </small>
        </button>
      ) : (
        <LoadProblem of={polled} />
      )}
      {own.map(({ code, name, organiser, over }) => (
        <button
          key={code}
          type="button"
          class={over ? "button" : "button button-main"}
          onClick={() => goTo(tournamentPath(code))}
        >
          {over ? tournaments.results : tournaments.back}
          <small>{name && (organiser || !isSheltered.value) ? `${isolated(name)} · ${code}` : code}</small>
        </button>
      ))}
    </>
  );
}
