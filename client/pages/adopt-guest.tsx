import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../shared/table.ts";
import { linkSeenBy } from "../browser/preferences.ts";
import { goTo, linkInAddressBar, tablePath } from "../browser/router.ts";
import { ofBrowser } from "../net/guest.ts";
import { adoptGuest, fetchMe, isUnknownToken } from "../net/guest-sync.ts";
import { Dialog } from "../parts/dialog.tsx";
import { errorMessage } from "../text/error-message.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";

function adopt(me: Me, token: string): void {
  adoptGuest(me, token);
  linkSeenBy.value = me.id;
  const table = me.tables.find(({ left }) => !left);
  if (table) goTo(tablePath(table.code));
}

/** Handles a private link. It asks first only if this browser would lose another guest. */
export function AdoptGuest(): VNode | null {
  const [offer, setOffer] = useState<{ readonly me: Me; readonly token: string }>();
  const [failure, setFailure] = useState<{ readonly error: unknown; readonly token: string }>();

  async function follow(token: string): Promise<void> {
    setFailure(undefined);
    try {
      const me = await fetchMe(token);
      // Not the guest of this tab alone, who may be another.
      const kept = ofBrowser.identity.value;
      if (kept && kept.id !== me.id) setOffer({ me, token });
      else adopt(me, token);
    } catch (error) {
      setFailure({ error, token });
    }
  }

  useEffect(() => {
    function readAddress(): void {
      const { token } = linkInAddressBar();
      if (!token) return;
      // Keeps the token out of the history, and off the screen.
      goTo("/", "replaceState");
      void follow(token);
    }
    readAddress();
    window.addEventListener("hashchange", readAddress);
    return () => window.removeEventListener("hashchange", readAddress);
  }, []);

  if (failure) {
    const isDead = isUnknownToken(failure.error);
    return (
      <Dialog title={text.settings.privateLink} onClose={() => setFailure(undefined)}>
        <p>{isDead ? text.settings.badLink : errorMessage(failure.error)}</p>
        {!isDead && (
          <button type="button" class="button button-main" onClick={() => follow(failure.token)}>
            {text.joining.reload}
          </button>
        )}
      </Dialog>
    );
  }
  if (!offer) return null;
  const name = isolated(offer.me.name);
  const accept = (): void => {
    setOffer(undefined);
    adopt(offer.me, offer.token);
  };
  return (
    <Dialog title={text.settings.adoptTitle(name)} onClose={() => setOffer(undefined)}>
      <p>{text.settings.adoptHint(isolated(ofBrowser.identity.value?.name ?? ""))}</p>
      <button type="button" class="button button-main" onClick={accept}>
        {text.settings.adopt(name)}
      </button>
    </Dialog>
  );
}
