import type { ComponentChildren, VNode } from "preact";
import { goTo } from "../browser/router.ts";
import type { ApiError } from "../net/api.ts";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";

export interface NoticeProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A page that has one thing to say. */
export function NoticePage({ title, children }: NoticeProps): VNode {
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

/** The same on a shared screen. */
export function ScreenNotice({ title, children }: NoticeProps): VNode {
  return (
    <main class="shared-screen page screen-notice">
      <p class="logo">Nyumba</p>
      <div class="card" role="status">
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

export function NoStrangers(): VNode {
  return (
    <NoticePage title={refusals.reasons["no-strangers"]}>
      <HomeButton />
    </NoticePage>
  );
}

/** Tries again by reloading, because a browser remembers an import that failed. */
export function LoadFailed({ title = text.joining.loadFailed }: { readonly title?: string }): VNode {
  return (
    <NoticePage title={title}>
      <button type="button" class="button button-main" onClick={() => location.reload()}>
        {text.joining.reload}
      </button>
      <HomeButton />
    </NoticePage>
  );
}

/** For a page whose one request has failed. `unknown` is what to say if the server has no such thing. */
export function PageProblem({ error, unknown }: { readonly error: ApiError; readonly unknown: string }): VNode {
  if (error.details.reason === "no-strangers") return <NoStrangers />;
  if (error.status !== 404) return <LoadFailed title={errorMessage(error)} />;
  return (
    <NoticePage title={unknown}>
      <HomeButton />
    </NoticePage>
  );
}
