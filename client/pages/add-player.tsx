import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FACES } from "../../shared/faces.ts";
import { at } from "../../shared/lists.ts";
import { CAT_NAMES } from "../../shared/names.ts";
import { companions, createCompanion } from "../net/companions.ts";
import { MAX_PLAYERS_ON_DEVICE } from "../net/device-session.ts";
import type { Identity } from "../net/guest.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { deviceText } from "../text/device.ts";
import { isolated } from "../text/grammar/formats.ts";
import { CompanionForm } from "./companion-form.tsx";
import type { WaitingProps } from "./waiting-props.ts";

type AddPlayerProps = Pick<WaitingProps, "session" | "table">;

/** The home page sets it, to come to the waiting room with the question already asked. */
export const isAddingPlayer = signal(false);

function close(): void {
  isAddingPlayer.value = false;
}

/** Seats one more player on this device. Not among strangers, whom two at one screen could play against as one. */
export function AddPlayer(props: AddPlayerProps): VNode | null {
  const { session, table } = props;
  useEffect(() => close, []);
  if (table.kind !== "created" || session.intent === "watch") return null;
  // Once the evening has begun, whoever comes takes a bot's seat or waits for one.
  const isFull = table.version === 0 && table.seats.length >= table.options.seats;
  const hasRoom = session.players.value.length < MAX_PLAYERS_ON_DEVICE && !isFull;
  const open = (): void => {
    isAddingPlayer.value = true;
  };
  return (
    <>
      {hasRoom && (
        <button type="button" class="button" onClick={open}>
          {deviceText.add}
        </button>
      )}
      {isAddingPlayer.value && <AddPlayerDialog {...props} />}
    </>
  );
}

function AddPlayerDialog({ session, table }: AddPlayerProps): VNode {
  const attempt = useAttempt();
  const isAbsent = ({ id }: Identity): boolean => !session.of({ playerId: id });
  // As they stood on opening, so that nothing moves under a finger while someone is being seated.
  const [known] = useState(() => companions.value.filter(isAbsent));
  const [taken] = useState([...table.seats, ...companions.value]);
  const suggested = {
    name: CAT_NAMES.find((each) => !taken.some(({ name }) => name === each)) ?? at(CAT_NAMES, 0),
    face: FACES.find((each) => !taken.some(({ face }) => face === each)) ?? FACES[0],
  };

  const seat = (companion: Identity): Promise<void> => session.add(companion, table.code).then(close);

  async function seatByName({ name, face }: Pick<Identity, "name" | "face">): Promise<void> {
    // Whoever types their name again, rather than press it, is still the same guest.
    const namesake = companions.value.find((each) => isAbsent(each) && each.name.toLowerCase() === name.toLowerCase());
    await seat(namesake ?? (await createCompanion({ name, face })));
  }

  return (
    <Dialog title={deviceText.add} onClose={close}>
      {known.length > 0 && (
        <>
          <h3>{deviceText.playedBefore}</h3>
          <div class="known-players">
            {known.map((companion) => (
              <button
                key={companion.id}
                type="button"
                class="button"
                aria-label={deviceText.addKnown(isolated(companion.name))}
                onClick={() => attempt.run(() => seat(companion))}
              >
                <Avatar face={companion.face} />
                <bdi class="name">{companion.name}</bdi>
              </button>
            ))}
          </div>
          <h3>{deviceText.someoneNew}</h3>
        </>
      )}
      <CompanionForm
        suggested={suggested}
        submit={deviceText.addNew}
        hasFocus={known.length === 0}
        attempt={attempt}
        onSubmit={seatByName}
      />
    </Dialog>
  );
}
