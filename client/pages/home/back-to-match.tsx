import type { VNode } from "preact";
import type { Me } from "../../../shared/table.ts";
import { goTo, tablePath } from "../../browser/router.ts";
import { findEntry } from "../../games/index.ts";
import { guest } from "../../net/guest.ts";
import { apiAsGuest } from "../../net/guest-sync.ts";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { usePolled } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";

const SEATS_POLL_MS = 10_000;

export function BackToMatch(): VNode {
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
