import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../shared/table.ts";
import { goTo, tablePath } from "../browser/router.ts";
import { adoptGuest, fetchMe, guest, isUnknownToken, tokenInAddress } from "../net/guest.ts";
import { Dialog } from "../parts/dialog.tsx";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";

function adopt(me: Me, token: string): void {
  adoptGuest(me, token);
  const table = me.tables.find(({ left }) => !left);
  if (table) goTo(tablePath(table.code));
}

/** Handles a private link. It asks first only if this browser would lose another guest. */
export function AdoptGuest(): VNode | null {
  const [offer, setOffer] = useState<{ readonly me: Me; readonly token: string }>();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    async function readAddress(): Promise<void> {
      const token = tokenInAddress();
      if (!token) return;
      // Keeps the token out of the history, and off the screen.
      goTo("/", "replaceState");
      try {
        const me = await fetchMe(token);
        if (guest.value && guest.value.id !== me.id) setOffer({ me, token });
        else adopt(me, token);
      } catch (error) {
        setProblem(isUnknownToken(error) ? text.settings.badLink : errorMessage(error));
      }
    }
    void readAddress();
    window.addEventListener("hashchange", readAddress);
    return () => window.removeEventListener("hashchange", readAddress);
  }, []);

  if (problem) {
    return (
      <Dialog title={text.settings.privateLink} onClose={() => setProblem("")}>
        <p>{problem}</p>
      </Dialog>
    );
  }
  if (!offer) return null;
  const accept = (): void => {
    setOffer(undefined);
    adopt(offer.me, offer.token);
  };
  return (
    <Dialog title={text.settings.adoptTitle(offer.me.name)} onClose={() => setOffer(undefined)}>
      <p>{text.settings.adoptHint(guest.value?.name ?? "")}</p>
      <button type="button" class="button button-main" onClick={accept}>
        {text.settings.adopt(offer.me.name)}
      </button>
    </Dialog>
  );
}
