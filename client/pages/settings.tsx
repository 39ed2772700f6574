import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { siteSettings } from "../browser/site.ts";
import { avoidsStrangers } from "../browser/strangers.ts";
import { ApiError } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { leaveQueue } from "../net/queue.ts";
import { Dialog } from "../parts/dialog.tsx";
import { EraseGuest } from "../parts/erase-guest.tsx";
import { Link } from "../parts/link.tsx";
import { LanguageChoice, ShelterSwitch, Switch } from "../parts/preference-fields.tsx";
import { PrivateLink } from "../parts/private-link.tsx";
import { type Attempt, useAttempt } from "../parts/use-attempt.ts";
import { useLoaded } from "../parts/use-loaded.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";
import { CompanionList } from "./companion-list.tsx";

function Blocks({ attempt }: { readonly attempt: Attempt }): VNode | undefined {
  const loaded = useLoaded(() => import("../parts/safety/block-list.tsx"));
  if (loaded instanceof ApiError) return <p role="alert">{refusals.codes["load-failed"]}</p>;
  return loaded && <loaded.BlockList attempt={attempt} />;
}

function StrangersSwitch(): VNode {
  function toggle(): void {
    avoidsStrangers.value = !avoidsStrangers.value;
    if (avoidsStrangers.value) leaveQueue();
  }

  return (
    <Switch
      label={text.safety.noStrangers}
      hint={text.safety.noStrangersHint}
      isOn={avoidsStrangers.value}
      onToggle={toggle}
    />
  );
}

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  const attempt = useAttempt();
  const [hasBlocks] = useState(Boolean(guest.value?.blocked?.length));

  return (
    <Dialog title={text.settings.title} onClose={onClose}>
      <LanguageChoice />
      <ShelterSwitch />
      {siteSettings.strangers === "on" && <StrangersSwitch />}
      <Link class="button" to="/privacy">
        {text.safety.privacy}
      </Link>
      {hasBlocks && <Blocks attempt={attempt} />}
      <PrivateLink />
      <EraseGuest attempt={attempt} onErased={onClose} />
      <CompanionList attempt={attempt} />
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </Dialog>
  );
}
