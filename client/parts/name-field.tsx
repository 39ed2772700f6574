import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FACES } from "../../shared/faces.ts";
import { at } from "../../shared/lists.ts";
import { tidyName } from "../../shared/names.ts";
import { changeGuest, refusedName, shownFace, shownName } from "../net/guest.ts";
import { requireGuest, syncGuest } from "../net/guest-sync.ts";
import { errorMessage } from "../text/error-message.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import { Avatar } from "./avatar.tsx";

const INPUT_ID = "own-name";
const WARNING_ID = "own-name-warning";
/** A pause in typing this long sends the name to the server, which alone can judge it. */
const PAUSE_MS = 400;

/** For a press beside the name field. While the field has a warning, the press leads there instead. */
export async function unlessNameRefused(go: () => unknown): Promise<void> {
  await requireGuest();
  // No other name would do either, so there is nothing to mend.
  if (refusedName.value?.why.code === "name-forced") refusedName.value = undefined;
  if (refusedName.value) document.getElementById(INPUT_ID)?.focus();
  else await go();
}

function nextFace(): void {
  changeGuest({ face: at(FACES, (FACES.indexOf(shownFace.value) + 1) % FACES.length) });
  void syncGuest();
}

export function NameField(): VNode {
  // The text as it stands while the field is in use, with the spaces that saving would trim.
  const [typed, setTyped] = useState<string>();
  const nameBefore = useRef(shownName.peek());
  const refused = refusedName.value;

  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(() => send(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  useEffect(() => {
    // A slow typist has had the first letters of the bad name saved, and gets their own name back.
    const isHalfSaved = refused?.name !== nameBefore.current && refused?.name.startsWith(shownName.peek());
    if (!isHalfSaved || shownName.peek() === nameBefore.current) return;
    changeGuest({ name: nameBefore.current });
    void syncGuest();
  }, [refused]);

  function begin(input: HTMLInputElement): void {
    nameBefore.current = shownName.value;
    input.select();
  }

  function take(name: string): void {
    changeGuest({ name: tidyName(name) || nameBefore.current });
  }

  function type(name: string): void {
    setTyped(name);
    refusedName.value = undefined;
    take(name);
  }

  function send(name: string): void {
    // Another tab may have saved the first letters, and cleared what was unsaved before it heard of the rest.
    if (!refusedName.value) take(name);
    void syncGuest();
  }

  function end(): void {
    if (typed !== undefined) void syncGuest();
    setTyped(undefined);
  }

  return (
    <div class="name-field">
      <button
        type="button"
        aria-label={text.home.changeFace}
        title={text.home.changeFace}
        data-repeats
        onClick={nextFace}
      >
        <Avatar face={shownFace.value} />
      </button>
      <label>
        {text.home.name}
        <input
          id={INPUT_ID}
          value={typed ?? refused?.name ?? shownName.value}
          placeholder={shownName.value}
          autocomplete="nickname"
          spellcheck={false}
          dir="auto"
          aria-invalid={refused !== undefined}
          aria-describedby={WARNING_ID}
          onFocus={(event) => begin(event.currentTarget)}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={end}
        />
      </label>
      <p id={WARNING_ID} class="problem" role="alert">
        {refused && `${errorMessage(refused.why)} ${text.guest.stillNamed(isolated(shownName.value))}`}
      </p>
    </div>
  );
}
