import type { VNode } from "preact";
import type { GameEntry } from "../games/entry.ts";
import { ApiError } from "../net/api.ts";
import { useLoaded } from "../parts/hooks.ts";
import { LoadFailed, NoticePage } from "../parts/notice-page.tsx";
import { text } from "../text/text.ts";

export function GuidePage({ entry }: { readonly entry: GameEntry }): VNode {
  const loaded = useLoaded(() => Promise.all([import("./guided-table.tsx"), entry.load(), entry.loadGuide()]));
  if (loaded instanceof ApiError) return <LoadFailed />;
  if (!loaded) return <NoticePage title={text.loading} />;
  const [{ GuidedTable }, game, script] = loaded;
  return <GuidedTable entry={entry} game={game} script={script} />;
}
