import type { VNode } from "preact";
import { numbaEntry } from "../games/numba/entry.ts";
import { ApiError } from "../net/api.ts";
import { LoadFailed, NoticePage } from "../parts/notice-page.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { text } from "../text/index.ts";

export function DrillPage(): VNode {
  const drill = useLoaded(async () => numbaEntry.loadDrill?.());
  if (drill instanceof ApiError) return <LoadFailed />;
  return drill ? <drill.Drill entry={numbaEntry} /> : <NoticePage title={text.loading} />;
}
