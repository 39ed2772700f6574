import type { VNode } from "preact";
import { MIN_SEATS } from "../../shared/seats.ts";
import { isMuted } from "../browser/preferences.ts";
import { canKeepScreenAwake } from "../browser/wake-lock.ts";
import { hostAt, peopleAt } from "../parts/people.ts";
import { useSecondsLeft } from "../parts/use-seconds.ts";
import type { Site } from "../parts/use-site.ts";
import { themeOf } from "../table/game-entry.ts";
import { Arrivals } from "../table/screens/arrivals.tsx";
import { LINK_NEWS } from "../table/screens/link-news.ts";
import { ScreenBar } from "../table/screens/screen-bar.tsx";
import { ScreenInvitation } from "../table/screens/screen-invitation.tsx";
import { hasHadGesture } from "../table/sound/speaker.ts";
import { text } from "../text/index.ts";
import { sharing } from "../text/sharing.ts";
import { ScreenFaces } from "./screen-faces.tsx";
import type { WaitingProps } from "./waiting-props.ts";

/** The shared screen before a match: how to join, and who has. */
export function ScreenWaitingRoom({ session, table, entry, site }: WaitingProps & { readonly site: Site }): VNode {
  const people = peopleAt(table);
  const seconds = useSecondsLeft(table.deadline);

  function status(): string {
    const host = hostAt(table);
    const link = session.link.value;
    if (link !== "connected") return LINK_NEWS[link];
    if (seconds !== undefined) return text.waiting.startsIn(seconds);
    return host && people.length >= MIN_SEATS ? text.waiting.hostStarts(host.name) : sharing.screen.waiting;
  }

  return (
    <div class="shared-screen screen-waiting" style={themeOf(entry)}>
      <ScreenBar title={entry.title} status={status()} isStatusTold={seconds === undefined} people={people} />
      <main>
        <ScreenInvitation site={site} code={table.code} title={sharing.screen.scan} />
        <ScreenFaces table={table} />
        <p class="screen-limits">
          {!canKeepScreenAwake && <span>{sharing.screen.maySleep}</span>}
          {!isMuted.value && !hasHadGesture() && <span>{sharing.screen.pressForSound}</span>}
        </p>
        <Arrivals session={session} />
      </main>
    </div>
  );
}
