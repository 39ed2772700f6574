import type { VNode } from "preact";
import { chosenGame } from "../../browser/preferences.ts";
import { GAME_ENTRIES } from "../../games/index.ts";
import { type GameEntry, themeOf } from "../../table/game-entry.ts";
import { text } from "../../text/index.ts";

export function GamePicker({ chosen }: { readonly chosen: GameEntry }): VNode {
  function choose({ id }: GameEntry): void {
    chosenGame.value = id;
  }

  return (
    <fieldset class="games">
      <legend class="unseen">{text.home.chooseGame}</legend>
      {GAME_ENTRIES.map((entry) => (
        <label key={entry.id} class="game" style={themeOf(entry)}>
          <input type="radio" name="game" checked={entry === chosen} onChange={() => choose(entry)} />
          <img src={entry.picture} alt="" width={320} height={180} />
          <span class="game-words">
            <strong>{entry.title}</strong>
            <span>{entry.line}</span>
            <small>{text.home.players(entry.maxSeats)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
