// A guest lives in a browser's storage, which the browser may clear: Safari does after a week without a visit.
import { computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { knownGames, linkSeenBy } from "../browser/preferences.ts";
import { guest, lostGuestName, transferPath } from "../net/guest.ts";
import { Dialog } from "../parts/dialog.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";

/** They have finished a match here, or have brought their guest from another device. */
const hasSomethingToLose = computed(
  () => guest.value !== undefined && (knownGames.value.length > 0 || linkSeenBy.value === guest.value.id),
);

/** Not sooner, because Firefox puts the question to the player. */
export function askToKeepStorage(): void {
  // Over plain http there is no `navigator.storage`.
  effect(() => void (hasSomethingToLose.value && navigator.storage?.persist?.()));
}

/** Made to each guest until they have looked at the link or declined. */
export function PrivateLinkOffer(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const me = guest.value;
  if (!me || !hasSomethingToLose.value || linkSeenBy.value === me.id) return null;
  const dismiss = (): void => {
    linkSeenBy.value = me.id;
  };
  return (
    <section class="panel link-offer" aria-label={text.guest.keepTitle}>
      <h2>{text.guest.keepTitle}</h2>
      <p>{text.guest.keepWhy}</p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {text.guest.keep}
      </button>
      <button type="button" class="button button-quiet" onClick={dismiss}>
        {text.guest.decline}
      </button>
      {isOpen && (
        <Dialog title={text.guest.keepTitle} onClose={dismiss}>
          <p>{text.guest.keepHow}</p>
          <ShareLink path={transferPath(me)} label={text.settings.privateLink} />
        </Dialog>
      )}
    </section>
  );
}

export function LostGuestNotice(): VNode | null {
  if (lostGuestName.value === undefined) return null;
  const dismiss = (): void => {
    lostGuestName.value = undefined;
  };
  return (
    <Dialog title={text.guest.lostTitle(isolated(lostGuestName.value))} onClose={dismiss}>
      <p>{text.guest.lostWhy}</p>
      <button type="button" class="button button-main" onClick={dismiss}>
        {text.guest.goOn}
      </button>
    </Dialog>
  );
}
