import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "../browser/router.ts";
import { text } from "../text/index.ts";
import { NoticePage } from "./notice-page.tsx";

/** Goes on to another page, and leaves no stop for Back. */
export function Redirect({ to }: { readonly to: string }): VNode {
  useEffect(() => goTo(to, "replaceState"), [to]);
  return <NoticePage title={text.loading} />;
}
