import "./home/home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../shared/lists.ts";
import type { TableList } from "../../shared/table.ts";
import { chosenGame } from "../browser/preferences.ts";
import { goTo, tablePath } from "../browser/router.ts";
import { siteSettings } from "../browser/site.ts";
import { hidesStrangers } from "../browser/strangers.ts";
import { findEntry, GAME_ENTRIES } from "../games/index.ts";
import { api } from "../net/api.ts";
import { IconButton } from "../parts/icon.tsx";
import { Link } from "../parts/link.tsx";
import { NameField, unlessNameRefused } from "../parts/name-field.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { usePolled } from "../parts/use-loaded.ts";
import { text } from "../text/index.ts";
import { isAddingPlayer } from "./add-player.tsx";
import { AdoptGuest } from "./adopt-guest.tsx";
import { PrivateLinkOffer } from "./guest-notices.tsx";
import { GuideLink } from "./guide/guide-link.tsx";
import { BackToMatch } from "./home/back-to-match.tsx";
import { Compete } from "./home/compete.tsx";
import { GamePicker } from "./home/game-picker.tsx";
import { PlayNow } from "./home/play-now.tsx";
import { PlayTogether } from "./home/play-together.tsx";
import { PublicTables } from "./home/public-tables.tsx";
import { Tournaments } from "./home/tournaments.tsx";
import type { WayProps } from "./home/way.tsx";
import { Settings } from "./settings.tsx";

const LIST_POLL_MS = 2000;
const MOST_TABLES_SHOWN = 12;

function fetchTables(): Promise<TableList> {
  return api("GET", `/api/tables?limit=${MOST_TABLES_SHOWN}`);
}

export function Home(): VNode {
  const entry = findEntry(chosenGame.value) ?? at(GAME_ENTRIES, 0);
  const attempt = useAttempt();
  const [hasSettingsOpen, setSettingsOpen] = useState(false);
  const polled = usePolled(
    async () => (hidesStrangers.value ? undefined : fetchTables()),
    LIST_POLL_MS,
    hidesStrangers.value,
  );
  const go: WayProps["go"] = (way) => attempt.run(() => unlessNameRefused(way));
  const ways: WayProps = { entry, go, openTable: (code, watch = false) => go(() => goTo(tablePath(code, watch))) };

  return (
    <div class="page">
      <header class="masthead">
        <div>
          <h1 class="logo">Nyumba</h1>
          <p>{text.home.tagline}</p>
        </div>
        <NameField />
        <IconButton icon="settings" label={text.settings.title} onClick={() => setSettingsOpen(true)} />
      </header>
      <main class="home" aria-busy={attempt.isBusy}>
        <p class="problem" role="alert">
          {attempt.problem}
        </p>
        <BackToMatch />
        <GamePicker chosen={entry} />
        <GuideLink entry={entry} />
        <div class="ways">
          <PlayNow {...ways} list={polled.answer} />
          <PlayTogether {...ways} isAddingPlayer={isAddingPlayer} />
          <Compete />
        </div>
        <PrivateLinkOffer />
        <Tournaments go={go} />
        {!hidesStrangers.value && <PublicTables polled={polled} onOpen={ways.openTable} />}
      </main>
      <footer>
        {text.home.unofficial} <Link to="/privacy">{text.safety.privacy}</Link>{" "}
        {siteSettings.contactUrl && <a href={siteSettings.contactUrl}>{text.home.contact}</a>}
      </footer>
      {hasSettingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
      <AdoptGuest />
    </div>
  );
}
