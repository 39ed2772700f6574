import type { VNode } from "preact";
import { at } from "../../shared/lists.ts";
import { FACES } from "../../shared/table.ts";
import { draft, shownFace, shownName, suggestedName } from "../net/guest.ts";
import { text } from "../text/index.ts";
import { Avatar } from "./avatar.tsx";

export function NameField(): VNode {
  function nextFace(): void {
    draft.value = { ...draft.value, face: at(FACES, (FACES.indexOf(shownFace.value) + 1) % FACES.length) };
  }

  function type(name: string): void {
    draft.value = { ...draft.value, name };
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
          value={shownName.value}
          placeholder={suggestedName}
          autocomplete="nickname"
          spellcheck={false}
          dir="auto"
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
    </div>
  );
}
