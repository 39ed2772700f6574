import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { joinAndOpenTable } from "../../net/navigation.ts";
import { deviceText } from "../../text/device.ts";
import { text } from "../../text/index.ts";
import { CodeForm } from "./code-form.tsx";
import { Way, type WayProps } from "./way.tsx";

export interface PlayTogetherProps extends WayProps {
  /** Has the waiting room ask for the device's next player. */
  readonly isAddingPlayer: Signal<boolean>;
}

export function PlayTogether({ entry, go, openTable, isAddingPlayer }: PlayTogetherProps): VNode {
  const create = (options = {}): Promise<unknown> =>
    joinAndOpenTable({
      method: "create",
      target: entry.id,
      options: { private: true, seats: entry.maxSeats, ...options },
    });
  const playHere = async (): Promise<void> => {
    // Passing a device round takes time, and whoever is slow can be told so.
    isAddingPlayer.value = (await create({ turnSeconds: 0 })) !== undefined;
  };
  return (
    <Way title={text.home.ways.together}>
      <button type="button" class="button" onClick={() => go(() => create())}>
        {text.home.playFriends}
        <small>{text.home.playFriendsHint}</small>
      </button>
      <button type="button" class="button" onClick={() => go(playHere)}>
        {deviceText.playHere}
        <small>{deviceText.playHereHint}</small>
      </button>
      <CodeForm onOpen={openTable} />
    </Way>
  );
}
