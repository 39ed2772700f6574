import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS } from "../../shared/bots.ts";
import { findLink, formatLink, readCode } from "../../shared/links.ts";
import { at, range } from "../../shared/lists.ts";
import type { Me } from "../../shared/table.ts";
import { botCount, botLevel, chosenGame } from "../browser/preferences.ts";
import { goTo, path, tablePath } from "../browser/router.ts";
import { findEntry, GAME_ENTRIES } from "../games/index.ts";
import { text as numbaText } from "../games/numba/text/index.ts";
import { guest } from "../net/guest.ts";
import { apiAsGuest } from "../net/guest-sync.ts";
import { joinAndOpenTable } from "../net/navigation.ts";
import { botsFor, playBots } from "../net/play-bots.ts";
import { Choice } from "../parts/choice.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Link } from "../parts/link.tsx";
import { LoadProblem } from "../parts/load-problem.tsx";
import { NameField, unlessNameRefused } from "../parts/name-field.tsx";
import { type Attempt, useAttempt } from "../parts/use-attempt.ts";
import { usePolled } from "../parts/use-loaded.ts";
import { type GameEntry, themeOf } from "../table/game-entry.ts";
import { deviceText } from "../text/device.ts";
import { text } from "../text/index.ts";
import { isAddingPlayer } from "./add-player.tsx";
import { AdoptGuest } from "./adopt-guest.tsx";
import { PrivateLinkOffer } from "./guest-notices.tsx";
import { GuideLink } from "./guide/guide-link.tsx";
import { PublicTables } from "./public-tables.tsx";
import { Settings } from "./settings.tsx";

const SEATS_POLL_MS = 10_000;
/** Whatever was pasted goes into the address. */
const LONGEST_TYPED_CODE = 40;

export function Home(): VNode {
  const entry = findEntry(chosenGame.value) ?? at(GAME_ENTRIES, 0);
  const attempt = useAttempt();
  const [hasSettingsOpen, setSettingsOpen] = useState(false);
  const open = (code: string, watch = false): void =>
    attempt.run(() => unlessNameRefused(() => goTo(tablePath(code, watch))));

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
        <WaysToPlay entry={entry} attempt={attempt} />
        <PrivateLinkOffer />
        <div class="home-more">
          <div class="column">
            <CodeForm onOpen={open} />
            <Link class="button button-quiet" to="/ranked">
              {numbaText.ranked.title}
              <small>{numbaText.ranked.hint}</small>
            </Link>
            {guest.value && (
              <Link class="button button-quiet" to={`/p/${guest.value.id}`}>
                {text.ranked.yourProfile}
                <small>{text.home.profileHint}</small>
              </Link>
            )}
          </div>
          <PublicTables onOpen={open} />
        </div>
      </main>
      <footer>{text.home.unofficial}</footer>
      {hasSettingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
      <AdoptGuest />
    </div>
  );
}

function BackToMatch(): VNode {
  const token = guest.value?.token;
  const polled = usePolled(async () => (token ? apiAsGuest<Me>("GET", "/api/me") : undefined), SEATS_POLL_MS, token);
  const table = polled.answer?.tables.find(({ left }) => !left);
  if (!table) return <LoadProblem of={polled} />;
  return (
    <button type="button" class="button button-main" onClick={() => goTo(tablePath(table.code))}>
      {text.home.backToMatch}
      <small>
        {findEntry(table.game)?.title} · {table.code}
      </small>
    </button>
  );
}

function GamePicker({ chosen }: { readonly chosen: GameEntry }): VNode {
  function choose({ id }: GameEntry): void {
    chosenGame.value = id;
  }

  return (
    <fieldset class="games">
      <legend class="unseen">{text.home.chooseGame}</legend>
      {GAME_ENTRIES.map((entry) => (
        <label key={entry.id} class="game" style={themeOf(entry)}>
          <input type="radio" name="game" checked={entry === chosen} onChange={() => choose(entry)} />
          <img src={entry.picture} alt="" width={320} height={180} />
          <span class="game-words">
            <strong>{entry.title}</strong>
            <span>{entry.line}</span>
            <small>{text.home.players(entry.maxSeats)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function WaysToPlay({ entry, attempt }: { readonly entry: GameEntry; readonly attempt: Attempt }): VNode {
  const { id: target, maxSeats } = entry;
  const bots = botsFor(entry);
  const play = (join: () => Promise<unknown>): void => attempt.run(() => unlessNameRefused(join));
  const playNow = (): Promise<unknown> =>
    joinAndOpenTable({ method: "joinOrCreate", target, options: { takeBotSeat: true } });
  const playFriends = (): Promise<unknown> =>
    joinAndOpenTable({ method: "create", target, options: { private: true, seats: maxSeats } });
  const playHere = async (): Promise<void> => {
    // Passing a device round takes time, and whoever is slow can be told so.
    await joinAndOpenTable({ method: "create", target, options: { private: true, seats: maxSeats, turnSeconds: 0 } });
    isAddingPlayer.value = path.value !== "/";
  };

  return (
    <div class="ways">
      <button type="button" class="button button-main" onClick={() => play(playNow)}>
        {text.home.playNow}
        <small>{text.home.playNowHint}</small>
      </button>
      <button type="button" class="button" onClick={() => play(playFriends)}>
        {text.home.playFriends}
        <small>{text.home.playFriendsHint}</small>
      </button>
      <div class="bot-way">
        <button type="button" class="button" onClick={() => play(() => playBots(entry))}>
          {text.home.playBots}
          <small>{text.home.playBotsHint}</small>
        </button>
        <Choice
          label={text.home.botCount}
          hideLabel
          value={bots}
          choices={range(maxSeats).slice(1)}
          nameOf={text.home.bots}
          onChange={(count) => {
            botCount.value = count;
          }}
        />
        <Choice
          label={text.home.botLevel}
          hideLabel
          value={botLevel.value}
          choices={BOT_LEVELS}
          nameOf={(level) => text.botLevels[level]}
          onChange={(level) => {
            botLevel.value = level;
          }}
        />
      </div>
      <button type="button" class="button device-way" onClick={() => play(playHere)}>
        {deviceText.playHere}
        <small>{deviceText.playHereHint}</small>
      </button>
    </div>
  );
}

function CodeForm({ onOpen }: { readonly onOpen: (code: string, watch?: boolean) => void }): VNode {
  const [isMissing, setMissing] = useState(false);

  function submit(form: HTMLFormElement): void {
    const typed = String(new FormData(form).get("code"));
    const link = findLink(typed);
    const code = readCode(typed).slice(0, LONGEST_TYPED_CODE);
    setMissing(code === "");
    // A private link is taken up when the fragment changes, which `goTo` does not announce.
    if (link?.token) location.replace(formatLink(link));
    else if (link && link.route !== "/t/:code") goTo(formatLink(link));
    else if (code) onOpen(code, link?.watch);
  }

  return (
    <form
      class="panel code-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <label for="code">{text.home.code}</label>
      <input id="code" name="code" placeholder={text.home.codePlaceholder} autocomplete="off" spellcheck={false} />
      <button type="submit" class="button">
        {text.home.join}
      </button>
      <p class="problem" role="alert">
        {isMissing && text.home.codeMissing}
      </p>
    </form>
  );
}
