import type { VNode } from "preact";
import { LazyPage } from "../../parts/lazy-page.tsx";

export function PrivacyPage(): VNode {
  return <LazyPage load={async () => ({ Page: (await import("./privacy.tsx")).Privacy })} />;
}
