import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { NOBODY } from "../../../shared/seats.ts";
import { EMOTES } from "../../../shared/table.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { HandicapFields } from "../../parts/handicap-fields.tsx";
import { type BenchPerson, benchAt } from "../../parts/people.ts";
import { LanguageChoice, ShelterSwitch } from "../../parts/preference-fields.tsx";
import { PrivateLink } from "../../parts/private-link.tsx";
import { nameToShow } from "../../parts/shown-name.ts";
import { deviceText } from "../../text/device.ts";
import { evening } from "../../text/evening.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import type { LiveProps } from "./live-props.ts";
import { OpenReport } from "./open-report.ts";
import { partsOf } from "./table-kinds.ts";
import { WayOut } from "./way-out.ts";

function removeBystander(session: LiveProps["session"], { nextSeat, index }: BenchPerson): void {
  if (nextSeat === NOBODY) session.send("removeFromBench", { index });
  else session.send("remove", { seat: nextSeat });
}

export interface TableMenuProps extends LiveProps {
  readonly mayEmote: boolean;
  readonly onlyEmotes: boolean;
  readonly onClose: () => void;
}

export function TableMenu({ session, table, people, gameTable, mayEmote, onlyEmotes, onClose }: TableMenuProps): VNode {
  const { options, phase } = table;
  const openReport = useContext(OpenReport);
  const words = text.table;
  const leaveTable = useContext(WayOut);
  const leaveHint = table.localSeats ? deviceText.leaveHint : partsOf(table.kind).leaveHint;
  const isHost = options.private && table.isHost;
  const playing = people.filter(({ isLocal, isPlayer }) => isLocal && isPlayer && table.dealt && phase !== "over");
  const mayEachSitOut = table.localSeats && options.private && phase === "over";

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
  const removable = people.filter(({ isLocal, playerId, sessionId }) => !isLocal && (playerId || sessionId));
  return (
    <Dialog title={`${text.waiting.code} ${table.code}`} onClose={onClose}>
      {emotes}
      {isHost && phase === "playing" && item(words.pause, () => session.send("pause"))}
      {isHost && gameTable.game.hasHandicaps && <HandicapFields session={session} table={table} />}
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
          item(seating.letBack(nameToShow({ id: playerId, name }, true)), () => session.send("letBack", { playerId })),
        )}
      {playing.map(({ isYou, name, seat }) =>
        item(
          isYou ? words.resign : deviceText.to(name, words.resign),
          () => session.at(seat)?.send("resign"),
          partsOf(table.kind).resignHint ?? words.resignHint(people.length),
        ),
      )}
      {mayEachSitOut &&
        [...people, ...benchAt(table)]
          .filter(({ isLocal }) => isLocal)
          .map((person) =>
            item(deviceText.to(person.name, person.sitsOut ? evening.dealMeIn : evening.sitOut), () =>
              session.of(person)?.send("sitOut", { out: !person.sitsOut }),
            ),
          )}
      {openReport && item(text.safety.report, openReport)}
      {item(words.leave, () => leaveTable(session), playing.length > 0 ? leaveHint : undefined)}
      <ShelterSwitch />
      <LanguageChoice />
      <PrivateLink />
    </Dialog>
  );
}
