import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MIN_SEATS, NOBODY } from "../../shared/seats.ts";
import { leaveTable } from "../net/navigation.ts";
import { NameField } from "../parts/name-field.tsx";
import { hostAt } from "../parts/people.ts";
import { ReportButton } from "../parts/safety/report-button.tsx";
import { reportableAt } from "../parts/safety/reportable.ts";
import { nameToShow } from "../parts/shown-name.ts";
import { useRefusal } from "../parts/use-refusal.ts";
import { useSecondsLeft } from "../parts/use-seconds.ts";
import { themeOf } from "../table/game-entry.ts";
import { Arrivals } from "../table/screens/arrivals.tsx";
import { MuteButton } from "../table/screens/mute-button.tsx";
import { text } from "../text/index.ts";
import { seating } from "../text/seating.ts";
import { AddPlayer } from "./add-player.tsx";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";
import { TableSetup } from "./table-setup.tsx";
import { useSeatNews } from "./use-seat-news.ts";
import type { WaitingProps } from "./waiting-props.ts";

export function WaitingRoom(props: WaitingProps): VNode {
  const { session, table, entry } = props;
  const refusal = useRefusal(session);
  const isLinkDown = !["connected", "changing-game"].includes(session.link.value);
  const reportable = reportableAt(session);
  const news = useSeatNews(session);
  const problem = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // On a phone, the games and options are a screen or two further down.
    if (refusal) problem.current?.scrollIntoView({ block: "nearest" });
  }, [refusal]);

  return (
    <div class="page page-themed" style={themeOf(entry)}>
      <header class="masthead">
        <h1 class="logo">{entry.title}</h1>
        {session.intent !== "watch" && <NameField />}
        <MuteButton />
        <button type="button" class="button button-quiet" onClick={() => leaveTable(session)}>
          {text.waiting.leave}
        </button>
      </header>
      <main class="two-columns waiting">
        <section class="card" aria-label={text.waiting.players}>
          <h2>{table.kind === "quick" ? text.waiting.looking : text.waiting.players}</h2>
          <SeatList {...props} />
          <p class="seat-news" role="status">
            {news}
          </p>
          {table.isHost &&
            table.removed.map(({ playerId, name }) => (
              <button key={playerId} type="button" class="button" onClick={() => session.send("letBack", { playerId })}>
                {seating.letBack(nameToShow({ id: playerId, name }, true))}
              </button>
            ))}
          <p ref={problem} class="problem" role="alert">
            {isLinkDown ? text.table.reconnecting : refusal}
          </p>
          <AddPlayer {...props} />
          <Starter {...props} />
          {!table.options.private && reportable.length > 0 && <ReportButton players={reportable} />}
          <Arrivals session={session} />
        </section>
        <Invitation {...props} />
        {table.options.private && <TableSetup {...props} />}
      </main>
    </div>
  );
}

function Starter({ session, table }: WaitingProps): VNode {
  const seconds = useSecondsLeft(table.deadline);
  const start = (label: string): VNode => (
    <button type="button" class="button button-main" onClick={() => session.send("start")}>
      {label}
    </button>
  );
  if (table.kind === "quick") {
    return (
      <>
        <p class="starts-in" role="timer">
          {text.waiting.startsIn(seconds ?? 0)}
        </p>
        {table.me !== NOBODY && start(text.waiting.startWithBots)}
        {table.held && <p role="status">{seating.held}</p>}
        {table.me !== NOBODY && !table.held && (
          <button type="button" class="button" onClick={() => session.send("hold")}>
            {seating.hold}
          </button>
        )}
      </>
    );
  }
  if (!table.isHost) return <p role="status">{text.waiting.hostStarts(hostAt(table)?.name ?? "")}</p>;
  return table.seats.length < MIN_SEATS ? <p role="status">{text.waiting.needsTwo}</p> : start(text.waiting.start);
}
