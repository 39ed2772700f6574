import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Confetti } from "../feel/confetti.tsx";
import { isCheering } from "../feel/cues-of.ts";
import type { GameEntry } from "../games/entry.ts";
import type { TableSession, TableUpdate } from "../net/session.ts";
import { useSecondsLeft } from "../parts/hooks.ts";
import { IconButton } from "../parts/icon.tsx";
import { type Person, peopleAt } from "../people.ts";
import { isSheltered } from "../preferences.ts";
import { text } from "../text/text.ts";
import { EndCard } from "./end-card.tsx";
import type { Frame, GameTable } from "./game-table.ts";
import { LiveGame } from "./live-game.ts";
import { TableMenu } from "./table-menu.tsx";
import { TableShell } from "./table-shell.tsx";

export interface LiveTableProps {
  readonly session: TableSession;
  readonly entry: GameEntry;
  readonly game: GameTable;
}

export interface AtTableProps {
  readonly session: TableSession;
  readonly table: TableUpdate;
  readonly people: readonly Person[];
  readonly game: GameTable;
}

export function LiveTable({ session, entry, game }: LiveTableProps): VNode | null {
  const live = useMemo(() => new LiveGame(session, game), [session, game]);
  useLayoutEffect(() => live.follow(), [live]);
  const [menu, setMenu] = useState<"all" | "emotes">();
  const table = session.table.value;
  if (!table) return null;
  const frame = live.frames.value;
  const people = peopleAt(table);
  const atTable = { session, table, people, game };
  const isYourTurn = frame?.canAct === true && table.turn === table.me;
  const mayEmote = table.me >= 0 && !isSheltered.value;

  return (
    <TableShell
      entry={entry}
      game={game}
      frames={live.frames}
      input={live}
      commentary={live.commentary}
      onPainted={(painted) => live.painted(painted)}
      status={statusOf(table, people, game, frame)}
      isYourTurn={isYourTurn}
      isStatusTold={isYourTurn || table.phase === "over"}
      people={people}
      watchers={table.watchers}
      buttons={
        <>
          {mayEmote && (
            <IconButton icon="smile" class="roomy" label={text.table.emotes} onClick={() => setMenu("emotes")} />
          )}
          <IconButton icon="menu" label={text.table.menu} onClick={() => setMenu("all")} />
        </>
      }
    >
      <Interruption {...atTable} onEarlyPress={() => live.explain(text.table.notPlaying)} />
      {table.phase === "over" && frame && isCheering(frame) && <Confetti />}
      {menu && (
        <TableMenu {...atTable} mayEmote={mayEmote} onlyEmotes={menu === "emotes"} onClose={() => setMenu(undefined)} />
      )}
    </TableShell>
  );
}

function statusOf(table: TableUpdate, people: readonly Person[], game: GameTable, frame: Frame | undefined): string {
  const winner = people[table.winner];
  const mover = people[table.turn];
  if (winner) return text.end.wins(winner);
  if (table.phase === "paused") return text.table.pausedTitle;
  if (table.phase !== "playing" || !mover || !frame) return text.table.getReady;
  const turn = mover.isYou ? text.table.yourTurn : text.table.turnOf(mover.name);
  return (frame.canAct && game.prompt(frame)) || turn;
}

/** Whatever stands between the player and the game just now. */
function Interruption({ onEarlyPress, ...props }: AtTableProps & { readonly onEarlyPress: () => void }): VNode | null {
  const { session, table, people } = props;
  const link = session.link.value;
  const seconds = useSecondsLeft(table.phase === "playing" ? undefined : table.deadline);
  if (link !== "connected") {
    return (
      <div class="veil">
        <div class="card" role="alert">
          <h2>{link === "restarting" ? text.table.restarting : text.table.reconnecting}</h2>
          {table.me >= 0 && <p>{text.table.seatKept}</p>}
        </div>
      </div>
    );
  }
  if (table.phase === "over") return <EndCard {...props} />;
  if (table.phase === "starting") {
    return (
      <div class="veil" role="timer" onPointerDown={onEarlyPress}>
        <span key={seconds} class="countdown">
          {seconds || ""}
        </span>
      </div>
    );
  }
  const comeBack = people[table.me]?.standIn && (
    <button type="button" class="button button-main" onClick={() => session.send("back")}>
      {text.table.back}
    </button>
  );
  if (table.pausedFor) {
    return (
      <div class="veil">
        <div class="card">
          <h2>{text.table.pausedTitle}</h2>
          <p role="alert">{text.table.paused[table.pausedFor]}</p>
          {table.pausedFor === "away" && seconds !== undefined && <p role="timer">{text.duel.waitsFor(seconds)}</p>}
          {table.pausedFor === "idle" && comeBack}
          {table.pausedFor === "host" && table.me === table.host && (
            <button type="button" class="button button-main" onClick={() => session.send("resume")}>
              {text.table.resume}
            </button>
          )}
        </div>
      </div>
    );
  }
  if (!comeBack) return null;
  return (
    <div class="stand-in">
      <p role="alert">{text.table.standIn}</p>
      {comeBack}
    </div>
  );
}
