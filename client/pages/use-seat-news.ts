import { useEffect, useState } from "preact/hooks";
import type { DeviceSession } from "../net/device-session.ts";
import { peopleAt } from "../parts/people.ts";
import { sayLeft } from "../table/comings-and-goings.ts";
import { deviceText } from "../text/device.ts";
import { errorMessage } from "../text/error-message.ts";
import { isolated } from "../text/grammar/formats.ts";

const NEWS_MS = 6000;

/** Who has just gone from the waiting room. It is said for a moment, but why one of this device's players is out stays. */
export function useSeatNews(session: DeviceSession): string {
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
  const dropouts = session.dropouts.value.flatMap(({ identity, problem }) =>
    identity ? deviceText.to(isolated(identity.name), errorMessage(problem.value)) : [],
  );
  return news || dropouts.join(" ");
}
