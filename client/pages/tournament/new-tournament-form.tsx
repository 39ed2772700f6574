import type { VNode } from "preact";
import { at, range } from "../../../shared/lists.ts";
import { MIN_SEATS } from "../../../shared/seats.ts";
import {
  MAX_TITLE_LENGTH,
  MAX_WAIT_DAYS,
  type NewTournament,
  type TournamentReport,
} from "../../../shared/tournament.ts";
import { goTo, tournamentPath } from "../../browser/router.ts";
import { storedSignal } from "../../browser/stored-signal.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { findEntry, GAME_ENTRIES } from "../../games/index.ts";
import { asApiError } from "../../net/api.ts";
import { apiAsGuest, requireGuest } from "../../net/guest-sync.ts";
import { Choice } from "../../parts/choice.tsx";
import { FormEnd } from "../../parts/form-end.tsx";
import { Switch } from "../../parts/preference-fields.tsx";
import { SubPage } from "../../parts/sub-page.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { GameChips } from "../../table/game-chip.tsx";
import { errorMessage } from "../../text/error-message.ts";
import { tournaments } from "../../text/tournaments.ts";
import { describeGame, describeLength } from "./describe.ts";
import { text } from "./text/index.ts";

const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const DAY_MS = 24 * 60 * 60 * 1000;

/** It suits a class. `startsAt` is as its field has it, in the device's own time zone. */
const FIRST_DRAFT = { name: "", game: "numba", minutes: 20, seats: MIN_SEATS, startsAt: "", isPublic: false };
type Draft = typeof FIRST_DRAFT;

function isDraft(stored: unknown): boolean {
  return Object.entries(FIRST_DRAFT).every(([field, value]) => typeof Object(stored)[field] === typeof value);
}

/** Outlasts a reload. */
const draft = storedSignal("tournamentDraft", FIRST_DRAFT, isDraft, "sessionStorage");

function change(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

function isInReach(startsAt: number): boolean {
  return startsAt > Date.now() && startsAt <= Date.now() + MAX_WAIT_DAYS * DAY_MS;
}

/** The common words give the length of a player's name. */
function explain(error: unknown): string {
  return asApiError(error).code === "name-too-long" ? text.form.nameTooLong(MAX_TITLE_LENGTH) : errorMessage(error);
}

async function create(wanted: NewTournament): Promise<void> {
  await requireGuest();
  const { code } = await apiAsGuest<TournamentReport>("POST", "/api/tournaments", wanted);
  goTo(tournamentPath(code), "replaceState");
  draft.value = FIRST_DRAFT;
}

export function NewTournamentForm(): VNode {
  const words = text.form;
  const attempt = useAttempt(explain);
  const { name, game, minutes, startsAt, isPublic } = draft.value;
  const entry = findEntry(game) ?? at(GAME_ENTRIES, 0);
  const seats = Math.min(draft.value.seats, entry.maxSeats);
  // Short matches, so that everyone meets many rivals.
  const options = entry.presets?.quick?.options ?? {};
  const plainName = tournaments.ofGame(entry.title);

  function submit(form: HTMLFormElement): void {
    const start = startsAt ? new Date(startsAt).getTime() : undefined;
    if (start !== undefined && !isInReach(start)) {
      form.querySelector<HTMLInputElement>("[type=datetime-local]")?.setCustomValidity(words.badStart(MAX_WAIT_DAYS));
      form.reportValidity();
      return;
    }
    const wanted = { name: name.trim() || plainName, game: entry.id, seconds: minutes * 60, seats, options };
    attempt.run(() => create({ ...wanted, private: !isPublic || hidesStrangers.value, startsAt: start }));
  }

  function chooseStart(field: HTMLInputElement): void {
    field.setCustomValidity("");
    change({ startsAt: field.value });
  }

  return (
    <SubPage title={tournaments.hold}>
      <form
        class="card tournament-form"
        aria-busy={attempt.isBusy}
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <label class="choice">
          {words.name}
          <input
            value={name}
            placeholder={plainName}
            dir="auto"
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <GameChips games={GAME_ENTRIES} chosen={entry} onChoose={({ id }) => change({ game: id })} />
        <p class="tournament-format">{describeGame(entry, options)}</p>
        <div class="options">
          <Choice
            label={words.length}
            value={minutes}
            choices={MINUTES}
            nameOf={(each) => describeLength(each * 60)}
            onChange={(chosen) => change({ minutes: chosen })}
          />
          <Choice
            label={words.seats}
            value={seats}
            choices={range(entry.maxSeats + 1).slice(MIN_SEATS)}
            nameOf={tournaments.players}
            onChange={(chosen) => change({ seats: chosen })}
          />
        </div>
        <label class="choice">
          {words.startsAt}
          <input type="datetime-local" value={startsAt} onInput={(event) => chooseStart(event.currentTarget)} />
          <small>{words.startsAtHint}</small>
        </label>
        {!hidesStrangers.value && (
          <Switch
            label={words.public}
            hint={words.publicHint}
            isOn={isPublic}
            onToggle={() => change({ isPublic: !isPublic })}
          />
        )}
        <FormEnd attempt={attempt} label={words.create} />
      </form>
      <section class="card" aria-labelledby="how-it-goes">
        <h2 id="how-it-goes">{words.how}</h2>
        <ol class="tournament-steps">
          {words.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
    </SubPage>
  );
}
