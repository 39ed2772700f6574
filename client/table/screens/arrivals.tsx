import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeviceSession } from "../../net/device-session.ts";
import { disguises } from "../../net/guest.ts";
import { benchAt, peopleAt } from "../../parts/people.ts";
import { sharing } from "../../text/sharing.ts";
import { playCue, switchSpeakerOn } from "../sound/speaker.ts";

/** Chimes when someone comes to the table, and tells a screen reader who. A bot, a reload or a new name is no arrival. */
export function Arrivals({ session }: { readonly session: DeviceSession }): VNode {
  const table = session.table.value;
  const known = useRef<ReadonlySet<string>>(undefined);
  const [words, setWords] = useState("");
  useEffect(switchSpeakerOn, []);
  // The words stay in the page, and may have a name in them that is no longer shown.
  useEffect(() => disguises.subscribe(() => setWords("")), []);
  useEffect(() => {
    const people = table ? [...peopleAt(table), ...benchAt(table)] : [];
    // A bot has neither id.
    const here = new Map(people.map(({ playerId, sessionId, name }) => [playerId || sessionId, name]));
    const names = [...here].filter(([id]) => id && known.current?.has(id) === false).map(([, name]) => name);
    known.current = new Set(here.keys());
    if (names.length === 0) return;
    playCue("arrival");
    setWords(sharing.arrived(names));
  }, [table]);
  return (
    <p class="unseen" aria-live="polite">
      {words}
    </p>
  );
}
