// Numba's table as the daily race needs it: the piles are nobody's, and the number is all that there is to press.
import type { VNode } from "preact";
import { FALSE_CLAIM_MS } from "../../../shared/daily.ts";
import type { Numba, NumbaEvent } from "../../../shared/games/numba/types.ts";
import { at } from "../../../shared/lists.ts";
import { lastHit } from "../../games/numba/hits.ts";
import { layOut } from "../../games/numba/layout.ts";
import { ReadControl } from "../../games/numba/read-control.tsx";
import { text as numbaText } from "../../games/numba/text/index.ts";
import { Control, Note } from "../../table/control.tsx";
import type { Frame } from "../../table/frame.ts";
import type { GameTable, Line, OverlayProps } from "../../table/game-table.ts";
import { Described } from "../../table/labels.tsx";
import { Items } from "../../table/rules-parts.tsx";
import { seconds, text } from "./text.ts";

function Overlay({ frame: { view, canAct }, size, input }: OverlayProps<Numba>): VNode {
  const { board } = view;
  const layout = layOut(size, board.piles.length, 0);
  return (
    <>
      {board.piles.map(({ fruit, count }, pile) => (
        <Described
          key={pile}
          where={at(layout.seats, pile).table}
          label={text.pile(pile + 1, fruit === "" ? numbaText.reading.empty : numbaText.card({ fruit, count }))}
        />
      ))}
      <Control
        class="numba-number"
        where={layout.number}
        label={numbaText.claim(board.number)}
        hotkey="Space"
        isAvailable={canAct}
        isInstant
        onPress={(pressedAt) => input.claim(pressedAt)}
      >
        <Note as="kbd" words={numbaText.spaceKey} />
      </Control>
      <ReadControl board={board} size={size} input={input} />
    </>
  );
}

function narrate(event: NumbaEvent, frame: Frame<Numba>): Line | undefined {
  if (event.type === "docked") return { text: `${numbaText.drill.noHit} +${seconds(FALSE_CLAIM_MS)}`, news: "bad" };
  if (event.type === "flipped") {
    const { fruit, count } = at(frame.view.board.piles, event.seat);
    return fruit === "" ? undefined : { text: text.pile(event.seat + 1, numbaText.card({ fruit, count })) };
  }
  const hit = lastHit(frame);
  return hit && { text: numbaText.hit(hit.cards, hit.total), news: event.type === "scored" ? "good" : "plain" };
}

function Rules(): VNode {
  return (
    <ul class="daily-rules">
      <Items lines={[text.how, text.onlyTops, text.costs, text.leaving, `${text.keys} ${numbaText.reading.key}`]} />
    </ul>
  );
}

export function raceTableOf(numbaTable: GameTable): GameTable<Numba> {
  // The entry hands its table over without the game's types.
  const table = numbaTable as GameTable<Numba>;
  return { ...table, Overlay, Rules, narrate, sounds: { ...table.sounds, collected: "loss" } };
}
