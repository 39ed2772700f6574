import type { VNode } from "preact";
import { type Card, isMissing } from "../../../shared/games/bananya/cards.ts";
import type { Bananya, Step } from "../../../shared/games/bananya/types.ts";
import { ownHand } from "../../../shared/games/bananya/view.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { Control, Note } from "../../table/control.tsx";
import type { Frame } from "../../table/frame.ts";
import type { OverlayProps } from "../../table/game-table.ts";
import { type Box, styleOf } from "../../table/geometry.ts";
import { offerOf } from "../../table/offer.ts";
import { portraitUrl } from "./art-urls.ts";
import { tilesIn, titleHeightOf } from "./grids.ts";
import { movesOf } from "./presses.ts";
import { countOf } from "./stacks.ts";
import { text } from "./text/index.ts";

type Choice = Exclude<Step, "draw" | "discard">;

/** The power that is waiting for the viewer's choice, if one is. */
export function choiceOf(frame: Frame<Bananya>): Choice | undefined {
  const { step } = frame.view.board;
  return step === "draw" || step === "discard" || movesOf(frame).length === 0 ? undefined : step;
}

export interface PickerProps extends OverlayProps<Bananya> {
  readonly where: Box;
  readonly choice: Choice;
}

/** One button for each legal choice. It is no dialog, so that NYA and its key stay live. */
export function Picker({ frame, input, where, choice }: PickerProps): VNode {
  const moves = movesOf(frame);
  const tiles = tilesIn(where, moves.length);
  const title = text.picker.titles[choice];
  const { width, height } = at(tiles, 0);
  const style = { "--title": `${titleHeightOf(where)}px`, "--tile": `${Math.min(width, height)}px` };
  return (
    <section aria-label={title} style={style}>
      <div class="bananya-panel" style={styleOf(where)}>
        <h2>{title}</h2>
      </div>
      {moves.map((move, index) => {
        if (move.type !== "choose") return null;
        const { label, content } =
          "card" in move ? cardTile(frame, choice, move.card) : seatTile(frame, choice, move.seat);
        return (
          <Control
            key={"card" in move ? move.card : move.seat}
            class="bananya-tile"
            where={at(tiles, index)}
            label={label}
            {...offerOf(frame, move, { isAvailable: true, isInviting: true })}
            onPress={() => input.move(move)}
          >
            {content}
          </Control>
        );
      })}
    </section>
  );
}

interface Tile {
  readonly label: string;
  readonly content: VNode;
}

function cardTile({ view }: Frame<Bananya>, choice: Choice, card: Card): Tile {
  const hand = ownHand(view);
  const count = countOf(hand, card);
  const describe = choice === "baby" || choice === "calico" ? text.picker[choice] : text.picker.pirate;
  const content = (
    <>
      <img src={portraitUrl(card)} alt="" draggable={false} />
      <span class="bananya-tile-name">{text.cards[card].name}</span>
      {isMissing(hand, card) && <Note as="mark" words={text.picker.missing} />}
      {choice === "baby" && count > 1 && <Note as="mark" words={text.times(count)} />}
    </>
  );
  return { label: describe(card, count), content };
}

function seatTile({ view, people }: Frame<Bananya>, choice: Choice, seat: Seat): Tile {
  const person = at(people, seat);
  const hand = at(view.board.hands, seat);
  const describe = text.picker[choice === "tabby" ? "tabby" : "long-haired"];
  const content = (
    <>
      <Avatar face={person.face} seat={seat} />
      <Name person={person} />
      <Note as="span" words={text.cardCount(hand.count)} />
      {hand.skips && <Note as="mark" class="bananya-skipped" words={text.skipped} />}
    </>
  );
  return { label: describe(person.name, hand.count, hand.skips), content };
}
