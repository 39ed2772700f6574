import type { VNode } from "preact";
import { GAME_ENTRIES } from "../games/index.ts";
import { ApiError } from "../net/api.ts";
import { LoadFailed, NoticePage } from "../parts/notice-page.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { text } from "../text/text.ts";

export function DrillPage(): VNode {
  const drill = useLoaded(async () => GAME_ENTRIES.find((entry) => entry.loadDrill)?.loadDrill?.());
  if (drill instanceof ApiError) return <LoadFailed />;
  return drill ? <drill.Drill /> : <NoticePage title={text.loading} />;
}
