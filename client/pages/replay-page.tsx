import type { VNode } from "preact";
import type { RecordError } from "../../shared/record.ts";
import type { Verified } from "../../shared/verify.ts";
import { findEntry } from "../games/index.ts";
import { ApiError, api } from "../net/api.ts";
import { disguises } from "../net/guest.ts";
import { HomeButton, LoadFailed, NoticePage, PageProblem } from "../parts/notice-page.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { useGameTable } from "../table/screens/use-game-table.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";

/** The record is checked here in the browser, on the same rules as the server's. A string says what is wrong with it. */
async function fetchAndVerify(id: string): Promise<Verified | string> {
  const [record, { verifyMatch }] = await Promise.all([
    api("GET", `/api/matches/${encodeURIComponent(id)}`),
    import("../../shared/verify.ts"),
  ]);
  try {
    return verifyMatch(JSON.stringify(record));
  } catch (error) {
    // The class itself would bring the rules into the home page's script.
    const { reason = "unreadable" }: Partial<RecordError> = Object(error);
    return refusals.records[reason];
  }
}

export function ReplayPage({ id }: { readonly id: string }): VNode {
  const result = useLoaded(() => fetchAndVerify(id));
  const verified = typeof result === "object" && !(result instanceof ApiError) ? result : undefined;
  const entry = verified && findEntry(verified.match.game);
  const loaded = useGameTable(entry);

  if (typeof result === "string") {
    return (
      <NoticePage title={text.replay.notVerified}>
        <p role="alert">{result}</p>
        <HomeButton />
      </NoticePage>
    );
  }
  if (result instanceof ApiError) return <PageProblem error={result} unknown={text.replay.unknown} />;
  if (loaded === "failed") return <LoadFailed />;
  if (!verified || !entry || !loaded) return <NoticePage title={text.loading} />;
  // A replay names its people once, so it begins anew if the parents' setting or a block changes.
  return (
    <loaded.screens.ReplayTable
      key={disguises.value}
      id={id}
      verified={verified}
      entry={entry}
      gameTable={loaded.gameTable}
    />
  );
}
