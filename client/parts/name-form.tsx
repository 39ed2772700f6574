import type { VNode } from "preact";
import { FormEnd } from "./form-end.tsx";
import { NameField, unlessNameRefused } from "./name-field.tsx";
import { useAttempt } from "./use-attempt.ts";

export interface NameFormProps {
  /** Of its one button. */
  readonly label: string;
  /** Called once there is a guest, whose name the server has accepted. */
  readonly onNamed: () => void;
}

/** All that a newcomer is asked. */
export function NameForm({ label, onNamed }: NameFormProps): VNode {
  const attempt = useAttempt();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt.run(() => unlessNameRefused(onNamed));
      }}
    >
      <NameField />
      <FormEnd attempt={attempt} label={label} />
    </form>
  );
}
