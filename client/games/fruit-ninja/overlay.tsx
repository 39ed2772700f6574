import { Fragment, type VNode } from "preact";
import { BANANAS, type Face, FRUITS, isFruit } from "../../../shared/games/fruit-ninja/cards.ts";
import { FRUIT_TO_WIN, fruitTotal, kindsIn } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import type { OverlayProps } from "../../table/game-table.ts";
import { styleOf } from "../../table/geometry.ts";
import { Caption, Described } from "../../table/labels.tsx";
import { Plate } from "../../table/plate.tsx";
import { artUrl } from "./art.ts";
import { choicesIn } from "./choices.ts";
import { Controls } from "./controls.tsx";
import { layOut } from "./layout.ts";
import { HalfPicker } from "./pickers.tsx";
import { bountyLabel, spreadOf } from "./spots.ts";
import { text } from "./text/index.ts";
import { TurnCard } from "./turn-card.tsx";

const ROOMY_PLATE = 175;

/** A screen reader gets these with the rest of the stash. */
function Bananas({ stash }: { readonly stash: readonly Face[] }): VNode {
  return (
    <span class="ninja-bananas" aria-hidden="true">
      {BANANAS.map((banana) => {
        const count = stash.filter(({ kind }) => kind === banana).length;
        return (
          count > 0 && (
            <span key={banana}>
              <img src={artUrl(banana)} alt="" />
              {count > 1 && <b>{count}</b>}
            </span>
          )
        );
      })}
    </span>
  );
}

export function Overlay({ frame, size, input }: OverlayProps<FruitNinja>): VNode {
  const { view, people, anchor } = frame;
  const { board } = view;
  const layout = layOut(size, people.length, anchor);
  const pickerProps = { frame, input, layout, choices: choicesIn(frame) };
  const { top } = spreadOf(layout.deck, board);
  return (
    <div class="ninja-group ninja-table" style={{ "--button": `${layout.buttons.height}px` }}>
      {board.stashes.map(({ cards }, seat) => {
        const { plate, stash } = at(layout.seats, seat);
        const kinds = text.kinds(kindsIn(cards).length, FRUITS.length);
        const fruit = text.fruit(fruitTotal(cards), FRUIT_TO_WIN);
        return (
          <Fragment key={seat}>
            <Plate frame={frame} seat={seat} where={plate}>
              {cards.every(isFruit) ? plate.width >= ROOMY_PLATE && text.noBananas : <Bananas stash={cards} />}
            </Plate>
            <Described where={stash} label={text.stash(at(people, seat), kinds, fruit, cards)} />
          </Fragment>
        );
      })}
      <p class="ninja-bounty" style={styleOf(bountyLabel(layout.bounty))} aria-hidden="true">
        <small>{text.bounty}</small>
        <strong>{text.bountyTotal(fruitTotal(board.bounty))}</strong>
      </p>
      <Described where={layout.bounty} label={text.bountyLabel(board.bounty)} />
      <Described where={layout.deck} label={text.deck(board.held, board.deck - board.held)} />
      {board.step !== "take" && (
        <Caption where={{ x: top.x, y: top.y + top.height * 0.35 }}>{text.inHand(board.held)}</Caption>
      )}
      {board.bounty.length === 0 && board.step === "cut" && (
        <TurnCard key={view.turn} frame={frame} bounty={layout.bounty} />
      )}
      {size.isFar ? board.step === "take" && <HalfPicker {...pickerProps} /> : <Controls {...pickerProps} />}
    </div>
  );
}
