import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "../../shared/lists.ts";
import { MIN_SEATS, NOBODY } from "../../shared/seats.ts";
import { leaveTable } from "../net/navigation.ts";
import { Avatar, Presence } from "../parts/avatar.tsx";
import { IconButton } from "../parts/icon.tsx";
import { nameToShow, peopleAt } from "../parts/people.ts";
import { useSecondsLeft } from "../parts/use-seconds.ts";
import { sayLeft } from "../table/comings-and-goings.ts";
import { themeOf } from "../table/game-entry.ts";
import { text } from "../text/index.ts";
import { whyRefused } from "../text/refusals.ts";
import { seating } from "../text/seating.ts";
import { Invitation } from "./invitation.tsx";
import { TableOptionsForm } from "./table-options.tsx";
import type { WaitingProps } from "./waiting-props.ts";

const NEWS_MS = 6000;

export function WaitingRoom(props: WaitingProps): VNode {
  const { session, table, entry } = props;
  const [refusal, setRefusal] = useState("");
  useEffect(
    () => session.listen((heard) => heard.type === "refused" && setRefusal(whyRefused(heard.message))),
    [session],
  );
  useEffect(() => setRefusal(""), [table]);
  const [news, setNews] = useState("");
  useEffect(
    () =>
      session.listen((heard) => {
        const before = session.table.value;
        const person = heard.type === "left" && before && peopleAt(before)[heard.message.seat];
        if (person) setNews(sayLeft(person, heard.message.reason));
      }),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(() => setNews(""), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <div class="page page-themed" style={themeOf(entry)}>
      <header class="masthead">
        <h1 class="logo">{entry.title}</h1>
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
          {table.me === table.host &&
            table.removed.map(({ playerId, name }) => (
              <button key={playerId} type="button" class="button" onClick={() => session.send("letBack", { playerId })}>
                {seating.letBack(nameToShow(name, true))}
              </button>
            ))}
          <p class="problem" role="alert">
            {session.link.value === "connected" ? refusal : text.table.reconnecting}
          </p>
          <Starter {...props} />
        </section>
        <Invitation {...props} />
        {table.options.private && <TableOptionsForm {...props} />}
      </main>
    </div>
  );
}

function SeatList({ session, table }: WaitingProps): VNode {
  const { options, host, me } = table;
  const mayArrange = options.private && me === host;
  const setBots = (bots: number): void => session.send("configure", { bots });
  return (
    <ul class="seat-list">
      {peopleAt(table).map((person) => (
        <li key={person.seat}>
          <Avatar face={person.face} seat={person.seat} />
          <bdi class="name">{person.name}</bdi>
          {person.isYou && <span class="tag">{text.you}</span>}
          {person.seat === host && table.kind === "created" && <span class="tag">{text.seat.host}</span>}
          <Presence person={person} />
          {mayArrange && !person.isYou && (
            <IconButton
              icon="close"
              label={text.waiting.remove(person.name)}
              onClick={() => session.send("remove", { seat: person.seat })}
            />
          )}
        </li>
      ))}
      {range(options.seats - table.seats.length).map((index) => (
        <li key={`empty ${index}`} class="empty">
          <span class="avatar" />
          <span class="name">{text.waiting.emptySeat}</span>
          {mayArrange && index === 0 && (
            <button type="button" class="button" onClick={() => setBots(options.bots + 1)}>
              {text.waiting.addBot}
            </button>
          )}
        </li>
      ))}
    </ul>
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
      </>
    );
  }
  if (table.me !== table.host)
    return <p role="status">{text.waiting.hostStarts(peopleAt(table)[table.host]?.name ?? "")}</p>;
  return table.seats.length < MIN_SEATS ? <p role="status">{text.waiting.needsTwo}</p> : start(text.waiting.start);
}
