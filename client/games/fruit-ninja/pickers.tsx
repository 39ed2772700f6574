import { Fragment, type VNode } from "preact";
import type { Face } from "../../../shared/games/fruit-ninja/cards.ts";
import { BOMB_BANANAS, type MoveOf } from "../../../shared/games/fruit-ninja/moves.ts";
import { kindsIn, wayToWin } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import { stashOnTurn } from "../../../shared/games/fruit-ninja/view.ts";
import { at } from "../../../shared/lists.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Control } from "../../table/control.tsx";
import type { Frame } from "../../table/frame.ts";
import type { TableInput } from "../../table/game-table.ts";
import { styleOf } from "../../table/geometry.ts";
import { Described } from "../../table/labels.tsx";
import { offerOf } from "../../table/offer.ts";
import { artUrl } from "./art.ts";
import type { Choices } from "./choices.ts";
import { columnsOf, type Layout, spanning } from "./layout.ts";
import { outlookOf } from "./odds.tsx";
import { text } from "./text/index.ts";

export interface PickerProps {
  readonly frame: Frame<FruitNinja>;
  readonly input: TableInput<FruitNinja>;
  readonly layout: Layout;
  readonly choices: Choices;
}

/** The two halves after a cut, each with its odds. The seen one comes first for a keyboard. */
export function HalfPicker({ frame, input, layout, choices: { mayTake } }: PickerProps): VNode {
  const halves = columnsOf(spanning(layout.deck, layout.slider), [1, 1], 12);
  const labels = columnsOf(layout.slider, [1, 1], 12);
  const offers = [
    { from: "below", back: frame.view.board.back || "unknown", column: 1 },
    { from: "hand", back: "unknown", column: 0 },
  ] as const;
  return (
    <>
      {offers.map(({ from, back, column }) => {
        const { fruit, odds } = outlookOf(back);
        const [title, risk] = [text.half.title(back, fruit), text.half.risk(odds)];
        const label = text.half.label(title, risk);
        const where = at(halves, column);
        const move = { type: "take", from } as const;
        const offer = offerOf(frame, move, { isAvailable: mayTake, isInviting: mayTake });
        return (
          <Fragment key={from}>
            <p
              class="ninja-offer"
              style={styleOf(at(labels, column))}
              data-yours={offer.isAvailable}
              aria-hidden="true"
            >
              <strong>{title}</strong>
              <small>
                {risk} · {text.odds.percent(odds)}
              </small>
            </p>
            {frame.canAct ? (
              <Control
                class="ninja-half"
                where={where}
                label={text.half.take(label)}
                {...offer}
                onPress={() => input.move(move)}
              />
            ) : (
              <Described where={where} label={label} />
            )}
          </Fragment>
        );
      })}
    </>
  );
}

export function BombPicker({ input, layout, choices }: PickerProps): VNode {
  const columns = columnsOf(spanning(layout.slider, layout.buttons), [1, 1, 1], 8);
  return (
    <fieldset class="ninja-group" aria-label={text.bomb.title}>
      {[...BOMB_BANANAS, "none" as const].map((use, column) => {
        const isLegal = choices.bombAnswers.includes(use);
        const [name, effect] = [text.bomb.names[use], text.bomb.effects[use]];
        return (
          <Control
            key={use}
            class="ninja-button ninja-answer"
            where={at(columns, column)}
            label={text.bomb.label(name, effect)}
            isAvailable={isLegal}
            isInviting={isLegal && use !== "none"}
            onPress={() => (isLegal ? input.move({ type: "bomb", use }) : input.explain(text.hints.noBanana(name)))}
          >
            <img src={artUrl(use === "none" ? "bomb" : use)} alt="" />
            {name} <small>{effect}</small>
          </Control>
        );
      })}
    </fieldset>
  );
}

function noteOn(loot: Face, stash: readonly Face[]): string | undefined {
  if (wayToWin([...stash, loot])) return text.stealing.wins;
  return kindsIn([...stash, loot]).length > kindsIn(stash).length ? text.stealing.newKind : undefined;
}

/** Equal cards are offered once, and the richest first. */
function lootIn(cards: readonly Face[], steals: readonly MoveOf<"steal">[]): { face: Face; move: MoveOf<"steal"> }[] {
  const offers = steals.map((move) => ({ move, face: at(cards, move.index) }));
  const distinct = new Map(offers.map((offer) => [`${offer.face.count} ${offer.face.kind}`, offer]));
  return [...distinct.values()].sort((a, b) => b.face.count - a.face.count);
}

export function StealPicker({ frame, input, choices, onClose }: PickerProps & { readonly onClose: () => void }): VNode {
  const { view, people } = frame;
  const victims = new Set(choices.steals.map(({ seat }) => seat));
  return (
    <Dialog title={text.bananas.steal} onClose={onClose}>
      {[...victims].map((seat) => {
        const victim = at(people, seat);
        const steals = choices.steals.filter((steal) => steal.seat === seat);
        return (
          <section key={seat} class="ninja-loot">
            <h3>
              <Avatar face={victim.face} seat={seat} />
              <Name person={victim} />
            </h3>
            {lootIn(at(view.board.stashes, seat).cards, steals).map(({ face, move }) => {
              const note = noteOn(face, stashOnTurn(view));
              return (
                <button
                  key={move.index}
                  type="button"
                  aria-label={text.stealing.label(face, victim, note)}
                  data-noted={note !== undefined}
                  onClick={() => input.move(move)}
                >
                  <b>{face.count}</b>
                  <img src={artUrl(face.kind)} alt="" />
                  {note && <small>{note}</small>}
                </button>
              );
            })}
          </section>
        );
      })}
    </Dialog>
  );
}
