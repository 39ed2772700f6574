// The end card's ways to go on at a casual table.
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { goTo, tablePath } from "../../browser/router.ts";
import { benchAt } from "../../parts/people.ts";
import { evening } from "../../text/evening.ts";
import { text } from "../../text/index.ts";
import { GameChip } from "../game-chip.tsx";
import { AllGames } from "../game-entry.ts";
import { changeOfGame } from "../presets.ts";
import type { LiveProps } from "./live-props.ts";

interface Press {
  readonly label: string;
  readonly act: () => void;
}

function mainPress({ session, table, people }: LiveProps): Press | undefined {
  const me = people[table.me];
  if (session.intent === "watch") {
    const act = (): void => {
      // So that a reload goes on playing.
      goTo(tablePath(table.code), "replaceState");
      session.playNext();
    };
    return { label: evening.playNext, act };
  }
  const isAsked = people.some(({ isLocal, rematch, sitsOut }) => isLocal && !rematch && !sitsOut);
  if (isAsked) return { label: text.end.rematch, act: () => session.send("rematch") };
  // Among strangers the host may be idle, so the bench can ask too.
  const isWaiting = table.bench.some(({ isLocal, rematch }) => isLocal && !rematch);
  if (isWaiting && !table.options.private) return { label: evening.playNext, act: () => session.send("rematch") };
  // Strangers get their time to answer.
  const mayStart = table.anyoneMayStart || (table.isHost && (table.options.private || !me));
  return mayStart ? { label: evening.startNow, act: () => session.send("start") } : undefined;
}

/** The one thing that this player is most likely to want. */
export function NextMatchButton(props: LiveProps): VNode | null {
  const press = mainPress(props);
  if (!press) return null;
  return (
    <button type="button" class="button button-main" onClick={press.act}>
      {press.label}
    </button>
  );
}

/** On a device that several share, each chooses in the menu or the waiting room. */
export function SitOutButton({ session, table, people }: LiveProps): VNode | null {
  const everyone = [...people.filter(({ status }) => status !== "bot" && status !== "left"), ...benchAt(table)];
  const me = everyone.find(({ isYou }) => isYou);
  if (!me || !table.options.private || everyone.length < 2) return null;
  return (
    <button type="button" class="button" onClick={() => session.send("sitOut", { out: !me.sitsOut })}>
      {me.sitsOut ? evening.dealMeIn : evening.sitOut}
    </button>
  );
}

/** For the host of a private table. */
export function NextGame({ session, table }: LiveProps): VNode | null {
  const games = useContext(AllGames);
  const played = games.find(({ id }) => id === table.game);
  if (!played || !table.isHost || !table.options.private) return null;
  return (
    <section class="next-game" aria-labelledby="next-game">
      <p id="next-game">{evening.nextGame}</p>
      {games
        .filter((game) => game !== played)
        .map((game) => (
          <GameChip
            key={game.id}
            game={game}
            onPress={() => session.send("configure", changeOfGame(played, table.options, game))}
          />
        ))}
      <button type="button" class="button" onClick={() => session.send("gather")}>
        {evening.changeTable}
      </button>
    </section>
  );
}
