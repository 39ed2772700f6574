import type { VNode } from "preact";
import type { ListedTournament } from "../../../shared/tournament.ts";
import { goTo, tournamentPath } from "../../browser/router.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { findEntry } from "../../games/index.ts";
import { api } from "../../net/api.ts";
import { Link } from "../../parts/link.tsx";
import { titleToShow } from "../../parts/tournament-title.ts";
import { usePolled } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";
import { tournaments as words } from "../../text/tournaments.ts";
import type { WayProps } from "./way.tsx";

const POLL_MS = 10_000;
const MOST_SHOWN = 6;

async function fetchPublic(): Promise<readonly ListedTournament[]> {
  if (hidesStrangers.value) return [];
  return (await api<{ tournaments: ListedTournament[] }>("GET", "/api/tournaments")).tournaments;
}

/** The public tournaments with their starting times, and the way to hold one. */
export function Tournaments({ go }: Pick<WayProps, "go">): VNode {
  // The list of tables says so when the server cannot be reached.
  const { answer } = usePolled(fetchPublic, POLL_MS, hidesStrangers.value);
  return (
    <section class="panel public-tables tournaments" aria-label={words.title}>
      <div class="card-heading">
        <div>
          <h2>{words.title}</h2>
          <p>{words.pitch}</p>
        </div>
        <Link class="button" to="/tournament">
          {words.hold}
        </Link>
      </div>
      <ul>
        {answer?.slice(0, MOST_SHOWN).map(({ code, name, game, phase, players, startsAt }) => {
          const gameTitle = findEntry(game)?.title ?? game;
          const title = titleToShow(name, gameTitle, false);
          return (
            <li key={code}>
              <span>
                <strong>{title}</strong>
                {startsAt ? text.date(startsAt) : text.tables.phases[phase]} · {gameTitle} · {words.players(players)}
              </span>
              <button type="button" class="button" onClick={() => go(() => goTo(tournamentPath(code)))}>
                {text.tables.join}
                <span class="unseen"> {title}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
