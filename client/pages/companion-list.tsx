import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { companions, deleteCompanion } from "../net/companions.ts";
import { Avatar } from "../parts/avatar.tsx";
import { IconButton } from "../parts/icon.tsx";
import type { Attempt } from "../parts/use-attempt.ts";
import { deviceText } from "../text/device.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";

/** The further guests whom this device remembers, and the way to delete each. */
export function CompanionList({ attempt }: { readonly attempt: Attempt }): VNode | null {
  const [erasingId, setErasingId] = useState<string>();
  if (companions.value.length === 0) return null;
  return (
    <>
      <h3>{deviceText.others}</h3>
      <ul class="companion-list">
        {companions.value.map((companion) => {
          const name = isolated(companion.name);
          const isErasing = companion.id === erasingId;
          return (
            <li key={companion.id}>
              <Avatar face={companion.face} />
              <bdi class="name">{companion.name}</bdi>
              <IconButton
                icon={isErasing ? "back" : "close"}
                label={isErasing ? text.settings.eraseCancel : deviceText.erase(name)}
                onClick={() => setErasingId(isErasing ? undefined : companion.id)}
              />
              {isErasing && (
                <>
                  <p role="alert">{deviceText.eraseHint}</p>
                  <button
                    type="button"
                    class="button button-danger"
                    onClick={() => attempt.run(() => deleteCompanion(companion))}
                  >
                    {text.settings.eraseConfirm(name)}
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
