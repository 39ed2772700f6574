import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { changeCompanion } from "../net/companions.ts";
import type { Identity } from "../net/guest.ts";
import { Dialog } from "../parts/dialog.tsx";
import { IconButton } from "../parts/icon.tsx";
import type { Person } from "../parts/people.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { deviceText } from "../text/device.ts";
import { CompanionForm } from "./companion-form.tsx";
import type { WaitingProps } from "./waiting-props.ts";

interface EditCompanionProps extends Pick<WaitingProps, "session" | "table"> {
  readonly person: Pick<Person, "name" | "playerId">;
}

/** For the waiting room's row of a player who was added on this device: to rename them, or take them off the table. */
export function EditCompanion({ session, table, person }: EditCompanionProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const player = session.of(person);
  const companion = player?.companion && player.identity;
  if (!companion) return null;
  return (
    <>
      <span class="companion-buttons">
        <IconButton icon="pencil" label={deviceText.rename(person.name)} onClick={() => setOpen(true)} />
        <IconButton
          icon="close"
          label={deviceText.takeOff(person.name)}
          onClick={() => session.takeOff(player, table.code)}
        />
      </span>
      {isOpen && (
        <RenameDialog companion={companion} title={deviceText.rename(person.name)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface RenameDialogProps {
  readonly companion: Identity;
  readonly title: string;
  readonly onClose: () => void;
}

function RenameDialog({ companion, title, onClose }: RenameDialogProps): VNode {
  const attempt = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      <CompanionForm
        suggested={companion}
        submit={deviceText.save}
        hasFocus
        attempt={attempt}
        onSubmit={(chosen) => changeCompanion(companion, chosen).then(onClose)}
      />
    </Dialog>
  );
}
