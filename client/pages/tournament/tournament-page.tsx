import type { VNode } from "preact";
import { ApiError } from "../../net/api.ts";
import { LoadFailed, NoticePage } from "../../parts/notice-page.tsx";
import { useLoaded } from "../../parts/use-loaded.ts";
import { useReloadWhenReachable } from "../../parts/use-reload.ts";
import { text } from "../../text/index.ts";

export interface TournamentPageProps {
  readonly page: keyof typeof import("./index.ts");
  readonly code: string;
}

/** The rest of this folder, words and all, is fetched only for these pages. */
export function TournamentPage({ page, code }: TournamentPageProps): VNode {
  const loaded = useLoaded(() => import("./index.ts"));
  useReloadWhenReachable(loaded instanceof ApiError && page === "Projector");
  if (loaded instanceof ApiError) return <LoadFailed />;
  if (!loaded) return <NoticePage title={text.loading} />;
  const Page = loaded[page];
  return <Page code={code} />;
}
