import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FACES } from "../../shared/faces.ts";
import { at } from "../../shared/lists.ts";
import { tidyName } from "../../shared/names.ts";
import type { Guest } from "../../shared/table.ts";
import { Avatar } from "../parts/avatar.tsx";
import { FormEnd } from "../parts/form-end.tsx";
import type { Attempt } from "../parts/use-attempt.ts";
import { deviceText } from "../text/device.ts";

type NameAndFace = Pick<Guest, "name" | "face">;

export interface CompanionFormProps {
  /** What holds unless it is changed. */
  readonly suggested: NameAndFace;
  /** The button's words. */
  readonly submit: string;
  readonly hasFocus: boolean;
  readonly attempt: Attempt;
  readonly onSubmit: (chosen: NameAndFace) => Promise<void>;
}

/** Asks for the name and face of a further player on this device. */
export function CompanionForm({ suggested, submit, hasFocus, attempt, onSubmit }: CompanionFormProps): VNode {
  const [face, setFace] = useState(suggested.face);
  return (
    <form
      class="companion-form"
      aria-busy={attempt.isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        const name = tidyName(String(new FormData(event.currentTarget).get("name"))) || suggested.name;
        attempt.run(() => onSubmit({ name, face }));
      }}
    >
      <div class="name-field">
        <button
          type="button"
          aria-label={deviceText.changeFace}
          title={deviceText.changeFace}
          data-repeats
          onClick={() => setFace(at(FACES, (FACES.indexOf(face) + 1) % FACES.length))}
        >
          <Avatar face={face} />
        </button>
        <label>
          {deviceText.name}
          <input
            name="name"
            placeholder={suggested.name}
            autocomplete="off"
            spellcheck={false}
            dir="auto"
            autofocus={hasFocus}
          />
        </label>
      </div>
      <FormEnd attempt={attempt} label={submit} />
    </form>
  );
}
