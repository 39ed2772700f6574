import type { VNode } from "preact";
import { ApiError } from "../../net/api.ts";
import { LoadFailed, NoticePage } from "../../parts/notice-page.tsx";
import { useLoaded } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";

/** The rest of this folder, words and all, is fetched only for this page. */
export function DailyPage(): VNode {
  const loaded = useLoaded(() => import("./daily.tsx"));
  if (loaded instanceof ApiError) return <LoadFailed />;
  return loaded ? <loaded.Daily /> : <NoticePage title={text.loading} />;
}
