import "../../table/screens/index.ts";
import "./guide.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/lists.ts";
import { markAsKnown } from "../../browser/preferences.ts";
import { goTo } from "../../browser/router.ts";
import { playBots } from "../../net/play-bots.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { HomeButton } from "../../parts/notice-page.tsx";
import type { Person } from "../../parts/people.ts";
import { useAttempt } from "../../parts/use-attempt.ts";
import type { GameEntry } from "../../table/game-entry.ts";
import type { GameTable } from "../../table/game-table.ts";
import type { GuideScript } from "../../table/guide-script.ts";
import { PLAYER } from "../../table/local-match.ts";
import { Confetti } from "../../table/screens/confetti.tsx";
import { TableShell } from "../../table/screens/table-shell.tsx";
import { text as pageText } from "../../text/index.ts";
import { GuidedMatch } from "./guided-match.ts";
import { text } from "./text.ts";

export interface GuidedTableProps {
  readonly entry: GameEntry;
  readonly gameTable: GameTable;
  readonly script: GuideScript;
}

/** The instruction takes the place of the status, so it covers nothing and a screen reader is told of each. */
export function GuidedTable({ entry, gameTable, script }: GuidedTableProps): VNode {
  const guided = useMemo(() => new GuidedMatch(script, gameTable), [script, gameTable]);
  useLayoutEffect(() => guided.start(), [guided]);
  // A live region tells only of changes, so the first instruction must come after it.
  const [hasPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const { step, local } = guided;
  const player = at(local.people, PLAYER);
  return (
    <div class="guided" style={{ "--progress": guided.stepsDone.value / script.steps.length }}>
      <TableShell
        entry={entry}
        gameTable={gameTable}
        frames={local.frames}
        input={guided}
        commentary={local.commentary}
        isStatusTold
        status={hasPainted ? (step?.say ?? pageText.end.wins(player)) : ""}
        isYourTurn={step?.seat === PLAYER}
        people={local.people}
        buttons={<IconButton icon="close" label={text.leave} onClick={() => goTo("/")} />}
      >
        {!step && <Graduation entry={entry} player={player} lesson={script.lesson} />}
      </TableShell>
    </div>
  );
}

interface GraduationProps {
  readonly entry: GameEntry;
  readonly player: Person;
  readonly lesson: string;
}

function Graduation({ entry, player, lesson }: GraduationProps): VNode {
  const attempt = useAttempt();
  useEffect(() => markAsKnown(entry.id), [entry]);
  return (
    <>
      <div class="veil veil-end">
        <section class="card end-card" aria-labelledby="winner">
          <Avatar face={player.face} seat={player.seat} />
          <h2 id="winner">{pageText.end.wins(player)}</h2>
          <p>{lesson}</p>
          <p class="problem" role="alert">
            {attempt.problem}
          </p>
          <div class="end-buttons">
            <button type="button" class="button button-main" onClick={() => attempt.run(() => playBots(entry))}>
              {text.playForReal}
            </button>
            <HomeButton />
          </div>
        </section>
      </div>
      <Confetti />
    </>
  );
}
