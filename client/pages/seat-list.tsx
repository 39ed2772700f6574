import type { VNode } from "preact";
import { range } from "../../shared/lists.ts";
import { Avatar, Presence } from "../parts/avatar.tsx";
import { DelayTag } from "../parts/delay-tag.tsx";
import { IconButton } from "../parts/icon.tsx";
import { type BenchPerson, benchAt, type Person, peopleAt } from "../parts/people.ts";
import { deviceText } from "../text/device.ts";
import { evening } from "../text/evening.ts";
import { text } from "../text/index.ts";
import { TakeOffButton } from "./add-player.tsx";
import type { WaitingProps } from "./waiting-props.ts";

/** The waiting room's seats, and under them whoever has none. */
export function SeatList({ session, table }: WaitingProps): VNode {
  const { options, host } = table;
  const [people, bench] = [peopleAt(table), benchAt(table)];
  const mayArrange = options.private && table.isHost;
  const hasPlayed = table.version > 0;
  const maySitOut = options.private && people.filter(({ isPlayer }) => isPlayer).length + bench.length > 1;

  const about = (person: Person | BenchPerson, isHost: boolean): VNode => (
    <>
      <span class="seat-name">
        <bdi class="name">{person.name}</bdi>
        {person.isLocal && !person.isYou && <small>{deviceText.tag}</small>}
        {hasPlayed && <small>{text.seat.wins(person.wins)}</small>}
        {"delayMs" in person && <DelayTag delayMs={person.delayMs} />}
      </span>
      {person.isYou && <span class="tag">{text.you}</span>}
      {isHost && table.kind === "created" && <span class="tag">{text.seat.host}</span>}
    </>
  );

  function control(person: Person | BenchPerson, remove: () => void): VNode | false {
    const { name, isLocal, sitsOut } = person;
    if (!isLocal) return mayArrange && <IconButton icon="close" label={text.waiting.remove(name)} onClick={remove} />;
    return (
      maySitOut && (
        <IconButton
          icon={sitsOut ? "play" : "cup"}
          label={sitsOut ? evening.dealIn(name) : evening.sitOutFor(name)}
          onClick={() => session.of(person)?.send("sitOut", { out: !sitsOut })}
        />
      )
    );
  }

  return (
    <ul class="seat-list">
      {people.map((person) => (
        <li key={person.seat}>
          <Avatar face={person.face} seat={person.seat} />
          {about(person, person.seat === host)}
          <Presence person={person} />
          {control(person, () => session.send("remove", { seat: person.seat }))}
          <TakeOffButton session={session} table={table} person={person} />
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
        <li key={`bench ${person.index}`} class="benched">
          <Avatar face={person.face} />
          {about(person, person.host)}
          <span class="tag">{person.sitsOut ? evening.sitsOut : evening.waitsForSeat}</span>
          {control(person, () => session.send("removeFromBench", { index: person.index }))}
          <TakeOffButton session={session} table={table} person={person} />
        </li>
      ))}
    </ul>
  );
}
