import type { VNode } from "preact";
import { readAddress } from "../../shared/links.ts";
import { path } from "../browser/router.ts";
import { hidesStrangers } from "../browser/strangers.ts";
import { GAME_ENTRIES } from "../games/index.ts";
import { guest } from "../net/guest.ts";
import { HostNotice } from "../parts/host-notice.tsx";
import { NoStrangers } from "../parts/notice-page.tsx";
import { DailyPage } from "./daily/daily-page.tsx";
import { DrillPage } from "./drill-page.tsx";
import { LostGuestNotice } from "./guest-notices.tsx";
import { GuidePage } from "./guide/guide-page.tsx";
import { Home } from "./home.tsx";
import { LadderPage } from "./ladder/ladder-page.tsx";
import { PrivacyPage } from "./privacy/privacy-page.tsx";
import { ProfilePage } from "./profile.tsx";
import { QueueChip, RankedPage } from "./ranked.tsx";
import { ReplayPage } from "./replay-page.tsx";
import { ScreenPage } from "./screen-page.tsx";
import { TablePage } from "./table-page.tsx";
import { TournamentPage } from "./tournament/tournament-page.tsx";

function Page(): VNode {
  const { route, id = "" } = readAddress(path.value) ?? {};
  const isAboutStrangers = route === "/ranked" || (route === "/p/:id" && id !== guest.value?.id);
  if (isAboutStrangers && hidesStrangers.value) return <NoStrangers />;
  switch (route) {
    case "/t/:code":
      return <TablePage key={id} code={id} />;
    case "/tournament/:code":
      return <TournamentPage key={id} page="Tournament" code={id} />;
    case "/tournament":
      return <TournamentPage page="NewTournamentForm" code="" />;
    case "/m/:id":
      return <ReplayPage key={id} id={id} />;
    case "/p/:id":
      return <ProfilePage key={id} id={id} />;
    case "/ladder":
      return <LadderPage />;
    case "/ranked":
      return <RankedPage />;
    case "/drill":
      return <DrillPage />;
    case "/daily":
      return <DailyPage />;
    case "/privacy":
      return <PrivacyPage />;
    case "/learn/:game": {
      const entry = GAME_ENTRIES.find((game) => id.startsWith(game.id));
      return entry ? <GuidePage key={entry.id} entry={entry} /> : <Home />;
    }
    default:
      return <Home />;
  }
}

export function App(): VNode {
  const link = readAddress(path.value);
  // Nobody is there to answer a notice.
  if (link?.route.endsWith("/screen"))
    return (
      <>
        {link.route === "/t/:code/screen" ? (
          <ScreenPage key={link.id} code={link.id} />
        ) : (
          <TournamentPage key={link.id} page="Projector" code={link.id} />
        )}
        <HostNotice isUnattended />
      </>
    );
  return (
    <>
      <Page />
      {path.value !== "/ranked" && <QueueChip />}
      <LostGuestNotice />
      <HostNotice />
    </>
  );
}
