import type { ComponentChildren, VNode } from "preact";
import { range } from "../../shared/lists.ts";
import { Avatar, Presence } from "../parts/avatar.tsx";
import { BenchTag } from "../parts/bench-tag.tsx";
import { DelayTag } from "../parts/delay-tag.tsx";
import { IconButton } from "../parts/icon.tsx";
import { type BenchPerson, benchAt, type Person, peopleAt } from "../parts/people.ts";
import { deviceText } from "../text/device.ts";
import { evening } from "../text/evening.ts";
import { text } from "../text/index.ts";
import { EditCompanion } from "./edit-companion.tsx";
import type { WaitingProps } from "./waiting-props.ts";

/** The waiting room's seats, and under them whoever has none. */
export function SeatList({ session, table, entry }: WaitingProps): VNode {
  const { options, host } = table;
  const [people, bench] = [peopleAt(table), benchAt(table)];
  const mayArrange = options.private && table.isHost;
  const hasPlayed = table.version > 0;
  const maySitOut = options.private && people.filter(({ isPlayer }) => isPlayer).length + bench.length > 1;

  const mayAddSeat =
    mayArrange && options.seats < entry.maxSeats && bench.some(({ sitsOut, connected }) => connected && !sitsOut);

  const about = (person: Person | BenchPerson, isHost: boolean, more: ComponentChildren): VNode => (
    <span class="seat-name">
      <bdi class="name">{person.name}</bdi>
      <span class="seat-tags">
        {person.isLocal && <span class="tag">{person.isYou ? text.you : deviceText.tag}</span>}
        {isHost && table.kind === "created" && <span class="tag">{text.seat.host}</span>}
        {"delayMs" in person && <DelayTag delayMs={person.delayMs} />}
        {more}
        {hasPlayed && <small>{text.seat.wins(person.wins)}</small>}
      </span>
    </span>
  );

  function control(person: Person | BenchPerson, remove: () => void): VNode | false {
    const { name, isLocal, sitsOut } = person;
    if (!isLocal) return mayArrange && <IconButton icon="close" label={text.waiting.remove(name)} onClick={remove} />;
    return (
      maySitOut && (
        <button
          type="button"
          class="button sit-out"
          onClick={() => session.of(person)?.send("sitOut", { out: !sitsOut })}
        >
          {!person.isYou && <span class="unseen">{name}: </span>}
          {sitsOut ? evening.dealMeIn : evening.sitOut}
        </button>
      )
    );
  }

  return (
    <ul class="seat-list">
      {people.map((person) => (
        <li key={person.playerId || person.seat}>
          <Avatar face={person.face} seat={person.seat} />
          {about(person, person.seat === host, <Presence person={person} />)}
          {control(person, () => session.send("remove", { seat: person.seat }))}
          <EditCompanion session={session} table={table} person={person} />
        </li>
      ))}
      {range(options.seats - people.length).map((index) => (
        <li key={`empty ${index}`} class="empty">
          <span class="avatar" />
          <span class="name">{text.waiting.emptySeat}</span>
          {mayArrange && index === 0 && (
            <button type="button" class="button" onClick={() => session.send("configure", { bots: options.bots + 1 })}>
              {text.waiting.addBot}
            </button>
          )}
        </li>
      ))}
      {bench.map((person) => (
        <li key={person.playerId || `bench ${person.index}`} class="benched">
          <Avatar face={person.face} />
          {about(person, person.host, <BenchTag person={person} />)}
          {control(person, () => session.send("removeFromBench", { index: person.index }))}
          <EditCompanion session={session} table={table} person={person} />
        </li>
      ))}
      {mayAddSeat && (
        <li>
          <button type="button" class="button" onClick={() => session.send("configure", { seats: options.seats + 1 })}>
            {evening.addSeat}
          </button>
        </li>
      )}
    </ul>
  );
}
