import type { VNode } from "preact";
import { range } from "../../shared/lists.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { canKeepScreenAwake } from "../browser/wake-lock.ts";
import { Avatar, Name, Presence } from "../parts/avatar.tsx";
import { type Person, peopleAt } from "../parts/people.ts";
import { useSecondsLeft } from "../parts/use-seconds.ts";
import type { Site } from "../parts/use-site.ts";
import { themeOf } from "../table/game-entry.ts";
import { Arrivals } from "../table/screens/arrivals.tsx";
import { ScreenBar } from "../table/screens/screen-bar.tsx";
import { ScreenInvitation } from "../table/screens/screen-invitation.tsx";
import { text } from "../text/index.ts";
import { sharing } from "../text/sharing.ts";
import type { WaitingProps } from "./waiting-props.ts";

/** The shared screen before a match: how to join, and who has. */
export function ScreenWaitingRoom({ session, table, entry, site }: WaitingProps & { readonly site: Site }): VNode {
  const people = peopleAt(table);
  const seconds = useSecondsLeft(table.deadline);

  function status(): string {
    const host = people[table.host];
    if (session.link.value !== "connected") return text.table.reconnecting;
    if (seconds !== undefined) return text.waiting.startsIn(seconds);
    return host && people.length >= MIN_SEATS ? text.waiting.hostStarts(host.name) : sharing.screen.waiting;
  }

  return (
    <div class="shared-screen screen-waiting" style={themeOf(entry)}>
      <ScreenBar title={entry.title} status={status()} isStatusTold={seconds === undefined} people={people} />
      <main>
        <ScreenInvitation site={site} code={table.code} title={sharing.screen.scan} />
        <Faces people={people} emptySeats={table.options.seats - people.length} />
        {!canKeepScreenAwake && <small>{sharing.screen.maySleep}</small>}
        <Arrivals session={session} />
      </main>
    </div>
  );
}

function Faces({ people, emptySeats }: { readonly people: readonly Person[]; readonly emptySeats: number }): VNode {
  return (
    <ul class="screen-faces" aria-label={text.waiting.players}>
      {people.map((person) => (
        <li key={person.playerId || person.name}>
          <Avatar face={person.face} seat={person.seat} />
          <Name person={person} />
          <Presence person={person} />
        </li>
      ))}
      {range(emptySeats).map((index) => (
        <li key={index} class="empty">
          <span class="avatar" />
          <span class="name">{text.waiting.emptySeat}</span>
        </li>
      ))}
    </ul>
  );
}
