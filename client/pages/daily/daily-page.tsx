import type { VNode } from "preact";
import { LazyPage } from "../../parts/lazy-page.tsx";

export function DailyPage(): VNode {
  return <LazyPage load={async () => ({ Page: (await import("./daily.tsx")).Daily })} />;
}
