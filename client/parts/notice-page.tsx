import type { ComponentChildren, VNode } from "preact";
import { goTo } from "../browser/router.ts";
import { text } from "../text/index.ts";

/** A page that has one thing to say. */
export function NoticePage({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <main class="page page-centred">
      <p class="logo">Nyumba</p>
      <div class="card">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function HomeButton({ label = text.backHome }: { readonly label?: string }): VNode {
  return (
    <button type="button" class="button" onClick={() => goTo("/")}>
      {label}
    </button>
  );
}

export function LoadFailed(): VNode {
  return (
    <NoticePage title={text.joining.loadFailed}>
      <button type="button" class="button button-main" onClick={() => location.reload()}>
        {text.joining.reload}
      </button>
    </NoticePage>
  );
}
