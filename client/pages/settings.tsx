import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { deleteGuest } from "../net/guest-sync.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LanguageChoice, ShelterSwitch } from "../parts/preference-fields.tsx";
import { PrivateLink } from "../parts/private-link.tsx";
import { type Attempt, useAttempt } from "../parts/use-attempt.ts";
import { useLoaded } from "../parts/use-loaded.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";
import { CompanionList } from "./companion-list.tsx";

function Blocks({ attempt }: { readonly attempt: Attempt }): VNode | undefined {
  const loaded = useLoaded(() => import("../parts/safety/block-list.tsx"));
  if (loaded instanceof ApiError) return <p role="alert">{refusals.codes["load-failed"]}</p>;
  return loaded && <loaded.BlockList attempt={attempt} />;
}

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  const attempt = useAttempt();
  const [isErasing, setErasing] = useState(false);
  const [hasBlocks] = useState(Boolean(guest.value?.blocked?.length));
  const erase = (): void => attempt.run(() => deleteGuest().then(onClose));

  return (
    <Dialog title={text.settings.title} onClose={onClose}>
      <LanguageChoice />
      <ShelterSwitch />
      {hasBlocks && <Blocks attempt={attempt} />}
      <PrivateLink />
      {guest.value && (
        <>
          <h3>{text.settings.erase}</h3>
          {isErasing && (
            <button type="button" class="button button-danger" onClick={erase}>
              {text.settings.eraseConfirm(isolated(guest.value.name))}
            </button>
          )}
          <p>{text.settings.eraseHint}</p>
          {/* The words keep the confirmation apart from this, so a second press here, however late, deletes nothing. */}
          <button
            type="button"
            class={isErasing ? "button" : "button button-danger"}
            aria-expanded={isErasing}
            onClick={() => setErasing(!isErasing)}
          >
            {isErasing ? text.settings.eraseCancel : text.settings.erase}
          </button>
        </>
      )}
      <CompanionList attempt={attempt} />
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </Dialog>
  );
}
