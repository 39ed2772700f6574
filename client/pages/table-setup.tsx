import type { VNode } from "preact";
import { GAME_ENTRIES } from "../games/index.ts";
import { HandicapFields } from "../parts/handicap-fields.tsx";
import { GameChips } from "../table/game-chip.tsx";
import type { Preset } from "../table/game-entry.ts";
import { changeOfGame, changesFor, PRESETS, presetOf } from "../table/presets.ts";
import { evening } from "../text/evening.ts";
import { text } from "../text/index.ts";
import { TableOptionsForm } from "./table-options.tsx";
import type { WaitingProps } from "./waiting-props.ts";

/** The game and a few ways to play it, with every option behind them. Only the host can change any. */
export function TableSetup(props: WaitingProps): VNode {
  const { session, table, entry } = props;
  const chosen = presetOf(entry, table.options);

  const choose = (preset: Preset): void => session.send("configure", changesFor(entry, table.options, preset));

  return (
    <section class="card" aria-label={text.options.title}>
      <h2>{text.options.title}</h2>
      {table.isHost && (
        <GameChips
          games={GAME_ENTRIES}
          chosen={entry}
          onChoose={(game) => session.send("configure", changeOfGame(entry, table.options, game))}
        />
      )}
      <fieldset class="presets" aria-label={evening.wayToPlay} disabled={!table.isHost}>
        {PRESETS.map((preset) => (
          <button key={preset} type="button" aria-pressed={preset === chosen} onClick={() => choose(preset)}>
            <strong>{evening.presets[preset].name}</strong>
            <small>{entry.presets?.[preset]?.hint ?? evening.presets[preset].hint}</small>
          </button>
        ))}
      </fieldset>
      <details class="more-options">
        <summary>{evening.moreOptions}</summary>
        <TableOptionsForm {...props} />
      </details>
      {table.isHost && entry.hasHandicaps && <HandicapFields {...props} />}
    </section>
  );
}
