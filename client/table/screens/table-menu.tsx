import type { VNode } from "preact";
import { NOBODY } from "../../../shared/seats.ts";
import { EMOTES } from "../../../shared/table.ts";
import { leaveTable } from "../../net/navigation.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { type BenchPerson, benchAt, nameToShow } from "../../parts/people.ts";
import { LanguageChoice, ShelterSwitch } from "../../parts/preference-fields.tsx";
import { PrivateLink } from "../../parts/private-link.tsx";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import type { LiveProps } from "./live-props.ts";

function removeBystander(session: LiveProps["session"], { nextSeat, index }: BenchPerson): void {
  if (nextSeat === NOBODY) session.send("removeFromBench", { index });
  else session.send("remove", { seat: nextSeat });
}

export interface TableMenuProps extends LiveProps {
  readonly mayEmote: boolean;
  readonly onlyEmotes: boolean;
  readonly onClose: () => void;
}

export function TableMenu({ session, table, people, mayEmote, onlyEmotes, onClose }: TableMenuProps): VNode {
  const { options, phase, me } = table;
  const words = text.table;
  // A duel has no stand-in, so to leave it is to resign.
  const leaveHint = table.kind === "ranked" ? words.resignHint(people.length) : words.leaveHint;
  const isHost = options.private && table.isHost;
  const isPlaying = table.dealt && phase !== "over" && people[me]?.isPlayer === true;

  function item(label: string, act: () => void, hint?: string): VNode {
    const press = (): void => {
      onClose();
      act();
    };
    return (
      <button key={label} type="button" class="button" onClick={press}>
        {label}
        {hint && <small>{hint}</small>}
      </button>
    );
  }

  const emotes = mayEmote && (
    <div class="emotes">{EMOTES.map((id) => item(text.emotes[id], () => session.send("emote", { id })))}</div>
  );
  if (onlyEmotes) {
    return (
      <Dialog title={words.emotes} onClose={onClose}>
        {emotes}
      </Dialog>
    );
  }
  const removable = people.filter(({ isYou, playerId, sessionId }) => !isYou && (playerId || sessionId));
  return (
    <Dialog title={`${text.waiting.code} ${table.code}`} onClose={onClose}>
      {emotes}
      {isHost && phase === "playing" && item(words.pause, () => session.send("pause"))}
      {isHost &&
        item(options.watchers ? words.keepWatchersOut : words.letWatchersIn, () =>
          session.send("configure", { watchers: !options.watchers }),
        )}
      {isHost &&
        removable.map(({ name, seat }) => item(text.waiting.remove(name), () => session.send("remove", { seat })))}
      {isHost &&
        benchAt(table)
          .filter(({ isLocal }) => !isLocal)
          .map((person) => item(text.waiting.remove(person.name), () => removeBystander(session, person)))}
      {isHost &&
        table.removed.map(({ playerId, name }) =>
          item(seating.letBack(nameToShow(name, true)), () => session.send("letBack", { playerId })),
        )}
      {isPlaying && item(words.resign, () => session.send("resign"), words.resignHint(people.length))}
      {item(words.leave, () => leaveTable(session), isPlaying ? leaveHint : undefined)}
      <ShelterSwitch />
      <LanguageChoice />
      <PrivateLink />
    </Dialog>
  );
}
