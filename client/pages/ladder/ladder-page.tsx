import type { VNode } from "preact";
import { ApiError } from "../../net/api.ts";
import { LazyPage } from "../../parts/lazy-page.tsx";
import { useLoaded } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";

// The ladder's two places among the pages. Its code and words are fetched only when one is shown.

export function LadderPage(): VNode {
  return <LazyPage load={async () => ({ Page: (await import("./ladder.tsx")).Ladder })} />;
}

export function LadderOfProfile({ playerId }: { readonly playerId: string }): VNode | null {
  const loaded = useLoaded(() => import("./progress-card.tsx"));
  if (loaded instanceof ApiError) return <p class="problem">{text.joining.loadFailed}</p>;
  return loaded ? <loaded.ProgressCard playerId={playerId} /> : null;
}
