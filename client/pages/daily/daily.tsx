import "./daily.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type DailyBoard, HITS_PER_RUN, type RunProgress, withoutOthers } from "../../../shared/daily.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { numbaEntry } from "../../games/numba/entry.ts";
import { ApiError, api } from "../../net/api.ts";
import { guest } from "../../net/guest.ts";
import { apiAsGuest, isUnknownToken } from "../../net/guest-sync.ts";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { NameField, unlessNameRefused } from "../../parts/name-field.tsx";
import { LoadFailed, NoticePage } from "../../parts/notice-page.tsx";
import { SubPage } from "../../parts/sub-page.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { useLoaded, usePolled } from "../../parts/use-loaded.ts";
import { errorMessage } from "../../text/error-message.ts";
import { text as pageText } from "../../text/index.ts";
import { Leaders } from "./leaders.tsx";
import type { RaceEnding } from "./race.tsx";
import { Result } from "./result.tsx";
import { text } from "./text.ts";

const POLL_MS = 15_000;

export function Daily(): VNode {
  const [isRacing, setRacing] = useState(false);
  const [ending, setEnding] = useState<RaceEnding>({});
  // Ahead of the press, and in any case before the join: the server flips whether or not there is a table to show it on.
  const loaded = useLoaded(() => Promise.all([import("./race.tsx"), numbaEntry.load()]));
  if (!isRacing) return <Overview ending={ending} onStart={() => setRacing(true)} />;
  if (loaded instanceof ApiError) return <LoadFailed />;
  if (!loaded) return <NoticePage title={pageText.loading} />;
  const [{ Race }, numbaTable] = loaded;
  const end = (how: RaceEnding): void => {
    setEnding(how);
    setRacing(false);
  };
  return <Race numbaTable={numbaTable} onEnd={end} />;
}

async function fetchBoard(date: string | undefined): Promise<DailyBoard> {
  const path = date ? `/api/daily?date=${date}` : "/api/daily";
  try {
    return await apiAsGuest("GET", path);
  } catch (error) {
    if (isUnknownToken(error)) return api("GET", path);
    // The page has been open for so long that its day can no longer be asked for.
    if (date && error instanceof ApiError && error.status === 400) return fetchBoard(undefined);
    throw error;
  }
}

interface OverviewProps {
  readonly ending: RaceEnding;
  readonly onStart: () => void;
}

function Overview({ ending, onStart }: OverviewProps): VNode {
  // A run that ends after midnight belongs to the day before.
  const [date, setDate] = useState(ending.finishedOn);
  const polled = usePolled(() => fetchBoard(date), POLL_MS, `${date} ${guest.value?.id}`);
  const board = polled.answer && hidesStrangers.value ? withoutOthers(polled.answer) : polled.answer;
  return (
    <SubPage title={text.title}>
      {board?.me ? (
        <Result board={board} result={board.me} onToday={() => setDate(undefined)} />
      ) : (
        <section class="card" aria-label={text.today}>
          <h2>{text.today}</h2>
          <p>{text.how}</p>
          <p>{text.costs}</p>
          <LoadProblem of={polled} />
          {board && <Start unfinished={board.unfinished} problem={ending.problem} onStart={onStart} />}
        </section>
      )}
      {!hidesStrangers.value && <Leaders board={board} />}
    </SubPage>
  );
}

interface StartProps {
  readonly unfinished: RunProgress | undefined;
  /** What cut the last try short. */
  readonly problem: ApiError | undefined;
  readonly onStart: () => void;
}

function Start({ unfinished, problem, onStart }: StartProps): VNode {
  const attempt = useAttempt();
  const why = problem && (problem.code === "seat-moved" ? text.movedAway : errorMessage(problem));
  return (
    <>
      {unfinished ? <p>{text.resumes(unfinished.hits.length, HITS_PER_RUN)}</p> : <NameField />}
      <button type="button" class="button button-main" onClick={() => attempt.run(() => unlessNameRefused(onStart))}>
        {unfinished ? text.resume : text.start}
      </button>
      <p class="problem" role="alert">
        {attempt.problem || why}
      </p>
    </>
  );
}
