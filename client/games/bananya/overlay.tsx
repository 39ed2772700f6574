import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../shared/games/bananya/cards.ts";
import { type Bananya, SOURCES, type Source } from "../../../shared/games/bananya/types.ts";
import { mayClaim, ownHand } from "../../../shared/games/bananya/view.ts";
import { at } from "../../../shared/lists.ts";
import { Control, Note } from "../../table/control.tsx";
import type { OverlayProps } from "../../table/game-table.ts";
import { type Box, shapeOf } from "../../table/geometry.ts";
import { Caption, Described } from "../../table/labels.tsx";
import { offerOf } from "../../table/offer.ts";
import { Plate } from "../../table/plate.tsx";
import { deviceText } from "../../text/device.ts";
import { HandCount } from "./hand-count.tsx";
import { HandCover, HolderPlate } from "./hand-cover.tsx";
import { CAPTION_HEIGHT, type Layout, layOut, pickerIn } from "./layout.ts";
import { choiceOf, Picker } from "./picker.tsx";
import { discardOf, drawFrom, effectOf, isLocked, movesOf, whyNotDiscard, whyNotDraw } from "./presses.ts";
import { Preview } from "./preview.tsx";
import { stacksOf } from "./stacks.ts";
import { text } from "./text/index.ts";
import { Tracker } from "./tracker.tsx";

const HOTKEYS: Record<Source, string> = { pile: "D", litter: "L" };

export function Overlay(props: OverlayProps<Bananya>): VNode {
  const { frame, size, input } = props;
  const { view, people, anchor, canAct, isCovered, sharing } = frame;
  const layout = layOut(size, people.length, anchor, view.viewer);
  const moment = `${frame.matchId} ${frame.version} ${view.viewer}`;
  const [raised, setRaised] = useState<{ readonly card: Card; readonly moment: string }>();
  const previewed = canAct && raised?.moment === moment ? raised.card : undefined;
  const choice = choiceOf(frame);
  const picker = choice && !previewed ? pickerIn(layout, movesOf(frame).length) : layout.middle;
  const anchorCards = at(view.board.hands, anchor).cards;

  /** Small cards are hard to read and easy to miss, so there the first press only shows the card. */
  function pressCard(card: Card): void {
    const move = discardOf(frame, card);
    if (!move) input.explain(whyNotDiscard(frame, card));
    else if (shapeOf(size) === "wide" || card === previewed || frame.asksFor?.(move) === false) input.move(move);
    else setRaised({ card, moment });
  }

  function middle(): VNode | VNode[] {
    if (previewed) {
      const actions = { onDiscard: () => pressCard(previewed), onKeep: () => setRaised(undefined) };
      return <Preview where={layout.middle} card={previewed} effect={effectOf(frame, previewed)} {...actions} />;
    }
    if (choice) return <Picker {...props} where={picker} choice={choice} />;
    return SOURCES.map((source) => <DrawSource key={source} {...props} source={source} layout={layout} />);
  }

  return (
    <div class="bananya">
      {view.board.hands.map((hand, seat) => {
        const { plate, hand: where } = at(layout.seats, seat);
        return (
          <div key={seat} class={picker !== layout.middle && seat !== anchor ? "unseen" : undefined}>
            {sharing && seat === view.viewer ? (
              <HolderPlate {...props} where={plate} />
            ) : (
              <Plate frame={frame} seat={seat} where={plate} isDimmed={hand.skips}>
                <HandCount hand={hand} />
              </Plate>
            )}
            {hand.cards && seat !== view.viewer && !isCovered && (
              <Described where={where} label={text.openHand(at(people, seat), stacksOf(hand.cards, where))} />
            )}
          </div>
        );
      })}
      <div>{middle()}</div>
      {sharing && !mayClaim(view) && <HandCover {...props} sharing={sharing} layout={layout} />}
      {anchorCards && <Tracker where={layout.tracker} cards={isCovered ? undefined : anchorCards} />}
      {mayClaim(view) && !isCovered && (
        <Hand {...props} where={at(layout.seats, anchor).hand} previewed={previewed} onPress={pressCard} />
      )}
      {mayClaim(view) && (
        <Control
          class="bananya-nya"
          where={layout.nya}
          label={text.claim}
          hotkey={canAct ? "Space" : undefined}
          {...offerOf(frame, "claim", { isAvailable: canAct, isInviting: false })}
          isInstant
          onPress={(pressedAt) => input.claim(pressedAt)}
        >
          <strong>{text.shout}</strong>
          <Note as="kbd" words={text.spaceKey} />
        </Control>
      )}
    </div>
  );
}

interface DrawSourceProps extends OverlayProps<Bananya> {
  readonly source: Source;
  readonly layout: Layout;
}

function DrawSource({ frame, input, source, layout }: DrawSourceProps): VNode {
  const { pile, litter } = frame.view.board;
  const count = source === "pile" ? pile : litter.length;
  const label = source === "pile" ? text.pile(count) : text.litter(count, litter.at(-1));
  const move = drawFrom(frame, source);
  const where = layout.sources[source];
  const { y, height } = layout.sources.litter;
  return (
    <>
      {mayClaim(frame.view) ? (
        <Control
          class={`bananya-${source}`}
          where={where}
          label={label}
          hotkey={frame.canAct ? HOTKEYS[source] : undefined}
          {...offerOf(frame, move, { isAvailable: move !== undefined, isInviting: move !== undefined })}
          onPress={() => (move ? input.move(move) : input.explain(whyNotDraw(frame, source)))}
        />
      ) : (
        <Described where={where} label={label} />
      )}
      <Caption where={{ x: where.x, y: y + height / 2 + CAPTION_HEIGHT / 2 + 2 }}>
        {text.counted(text.sources[source], count)}
      </Caption>
    </>
  );
}

interface HandProps extends OverlayProps<Bananya> {
  readonly where: Box;
  readonly previewed: Card | undefined;
  readonly onPress: (card: Card) => void;
}

function Hand({ frame, where, previewed, onPress }: HandProps): VNode {
  const owner = at(frame.people, frame.anchor);
  return (
    <section aria-label={owner.isYou ? text.hand : deviceText.handOf(owner.name)}>
      {stacksOf(ownHand(frame.view), where).map(({ card, count, where: stack }) => {
        const move = discardOf(frame, card);
        const isInviting = previewed ? card === previewed : move?.type === "discard";
        const restingLabel = (isLocked(frame, card) ? text.lockedStack : text.stack)(card, count);
        return (
          <Control
            key={card}
            class="bananya-stack"
            where={stack}
            label={move ? text.discardStack(card, count, effectOf(frame, card)) : restingLabel}
            {...offerOf(frame, move, { isAvailable: move !== undefined, isInviting })}
            onPress={() => onPress(card)}
          />
        );
      })}
    </section>
  );
}
