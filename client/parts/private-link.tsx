import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkSeenBy } from "../browser/preferences.ts";
import { guest, transferPath } from "../net/guest.ts";
import { requireGuest } from "../net/guest-sync.ts";
import { text } from "../text/index.ts";
import { ShareLink } from "./share-link.tsx";
import { useAttempt } from "./use-attempt.ts";

/** The button that had the focus has gone. */
function bringIntoView(element: Element | null): void {
  element?.querySelector("button")?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

/** The link stays behind a press, because others may be looking at the screen. */
export function PrivateLink(): VNode {
  const attempt = useAttempt();
  const [isShown, setShown] = useState(false);

  async function show(): Promise<void> {
    linkSeenBy.value = (await requireGuest()).id;
    setShown(true);
  }

  return (
    <>
      <h3>{text.settings.move}</h3>
      <p>{text.settings.moveHint}</p>
      {isShown && guest.value ? (
        <div ref={bringIntoView}>
          <ShareLink path={transferPath(guest.value)} label={text.settings.privateLink} />
        </div>
      ) : (
        <button type="button" class="button" onClick={() => attempt.run(show)}>
          {text.settings.showLink}
        </button>
      )}
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </>
  );
}
