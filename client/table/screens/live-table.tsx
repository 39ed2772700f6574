import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { NOBODY } from "../../../shared/seats.ts";
import type { DeviceSession } from "../../net/device-session.ts";
import { isSheltered } from "../../net/guest.ts";
import type { TableUpdate } from "../../net/session.ts";
import { IconButton } from "../../parts/icon.tsx";
import { type Person, peopleAt } from "../../parts/people.ts";
import { Report } from "../../parts/safety/report-button.tsx";
import { reportableAt } from "../../parts/safety/reportable.ts";
import { deviceText } from "../../text/device.ts";
import { text } from "../../text/index.ts";
import { sayWinner } from "../comings-and-goings.ts";
import type { Frame } from "../frame.ts";
import type { GameEntry } from "../game-entry.ts";
import type { GameTable } from "../game-table.ts";
import { Confetti } from "./confetti.tsx";
import { isCheering } from "./frame-cues.ts";
import { Interruption } from "./interruption.tsx";
import { LiveMatch } from "./live-match.ts";
import { OpenReport } from "./open-report.ts";
import { TableMenu } from "./table-menu.tsx";
import { TableShell } from "./table-shell.tsx";

export interface LiveTableProps {
  readonly session: DeviceSession;
  readonly entry: GameEntry;
  readonly gameTable: GameTable;
}

export function LiveTable({ session, entry, gameTable }: LiveTableProps): VNode | null {
  const live = useMemo(() => new LiveMatch(session, gameTable), [session, gameTable]);
  useLayoutEffect(() => live.follow(), [live]);
  const [menu, setMenu] = useState<"all" | "emotes">();
  const [isReporting, setReporting] = useState(false);
  const table = session.table.value;
  const reportable = reportableAt(session);
  if (!table) return null;
  const frame = live.frames.value;
  const people = peopleAt(table);
  const atTable = { session, table, people, gameTable };
  const isYourTurn = frame?.canAct === true && people[table.turn]?.isLocal === true;
  const mayEmote = table.me !== NOBODY && !isSheltered.value;

  return (
    <TableShell
      entry={entry}
      gameTable={gameTable}
      frames={live.frames}
      input={live}
      commentary={live.commentary}
      onPainted={(painted) => live.painted(painted)}
      status={statusOf(table, people, gameTable, frame)}
      isYourTurn={isYourTurn}
      isStatusTold={isYourTurn || table.phase === "over"}
      isTimed={table.options.turnSeconds > 0 && people.some(({ isLocal, isPlayer }) => isLocal && isPlayer)}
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
      <OpenReport.Provider value={reportable.length > 0 ? () => setReporting(true) : undefined}>
        <Interruption {...atTable} onEarlyPress={() => live.explain(text.table.notPlaying)} />
        {table.phase === "over" && frame && isCheering(frame) && <Confetti />}
        {isReporting && <Report players={reportable} onClose={() => setReporting(false)} />}
        {menu && (
          <TableMenu
            {...atTable}
            mayEmote={mayEmote}
            onlyEmotes={menu === "emotes"}
            onClose={() => setMenu(undefined)}
          />
        )}
      </OpenReport.Provider>
    </TableShell>
  );
}

export function statusOf(
  table: TableUpdate,
  people: readonly Person[],
  gameTable: GameTable,
  frame: Frame | undefined,
): string {
  const winner = people[table.winner];
  const mover = people[table.turn];
  if (winner) return sayWinner(winner);
  if (table.phase === "paused") return text.table.pausedTitle;
  if (table.phase !== "playing" || !mover || !frame) return text.table.getReady;
  const turn = mover.isYou ? text.table.yourTurn : text.table.turnOf(mover.name);
  const prompt = frame.canAct && gameTable.prompt(frame);
  if (!prompt) return turn;
  // A game in which all act at once prompts nobody in particular.
  return mover.isLocal && !mover.isYou && !gameTable.game.paced ? deviceText.to(mover.name, prompt) : prompt;
}
