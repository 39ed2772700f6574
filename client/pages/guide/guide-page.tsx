import type { VNode } from "preact";
import { ApiError } from "../../net/api.ts";
import { LoadFailed, NoticePage } from "../../parts/notice-page.tsx";
import { useLoaded } from "../../parts/use-loaded.ts";
import type { GameEntry } from "../../table/game-entry.ts";
import { text } from "../../text/index.ts";

export function GuidePage({ entry }: { readonly entry: GameEntry }): VNode {
  const loaded = useLoaded(() => Promise.all([import("./guided-table.tsx"), entry.load(), entry.loadGuide()]));
  if (loaded instanceof ApiError) return <LoadFailed />;
  if (!loaded) return <NoticePage title={text.loading} />;
  const [{ GuidedTable }, gameTable, script] = loaded;
  return <GuidedTable entry={entry} gameTable={gameTable} script={script} />;
}
