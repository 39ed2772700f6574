// On a shared device: what lies in the hand's place while all are covered, and the way to cover one again.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Bananya } from "../../../shared/games/bananya/types.ts";
import { at, clamp } from "../../../shared/lists.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { Control, Note } from "../../table/control.tsx";
import type { Sharing } from "../../table/frame.ts";
import type { OverlayProps } from "../../table/game-table.ts";
import { type Box, box, styleOf } from "../../table/geometry.ts";
import { Plate } from "../../table/plate.tsx";
import { deviceText } from "../../text/device.ts";
import { FINGER } from "./grids.ts";
import type { Layout } from "./layout.ts";

const WIDEST_BUTTON = 250;

interface HandCoverProps extends OverlayProps<Bananya> {
  readonly sharing: Sharing;
  readonly layout: Layout;
}

/** Side by side, or two by two where the area is high enough for that to make them larger. */
function buttonsIn(area: Box, count: number): Box[] {
  const columns = area.width / count < area.height && count > 2 ? 2 : count;
  const rows = Math.ceil(count / columns);
  const gap = clamp(area.width / 50, 8, 20);
  const width = Math.min(area.width / columns, WIDEST_BUTTON);
  const height = Math.min(area.height / rows, WIDEST_BUTTON * 0.8);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = area.x + ((index % columns) - (inRow - 1) / 2) * width;
    return box(x, area.y + (row - (rows - 1) / 2) * height, width - gap, height - gap);
  });
}

/** A button for each player's hand. Anyone may look at any time, since a NYA may be due out of turn. */
export function HandCover({ frame, input, sharing, layout }: HandCoverProps): VNode {
  const { people, view, anchor, canAct } = frame;
  const players = sharing.seats.map((seat) => at(people, seat)).filter(({ isPlayer }) => isPlayer);
  const mover = players.find(({ seat }) => seat === view.turn);
  const { hand } = at(layout.seats, anchor);
  const buttons = buttonsIn({ ...hand, width: hand.width - 8, height: hand.height - 4 }, players.length);
  return (
    <section class="bananya-cover" aria-label={deviceText.covered}>
      <p style={styleOf(layout.tracker)}>
        <span class="name">{mover ? deviceText.passTo(mover.name) : deviceText.covered}</span>
      </p>
      <div style={styleOf(hand)} />
      {players.map((person, index) => {
        const hasNewCards = sharing.newCards.includes(person.seat);
        return (
          <Control
            key={person.seat}
            class="button bananya-show"
            where={at(buttons, index)}
            label={
              hasNewCards ? `${deviceText.show(person.name)}. ${deviceText.newCards}` : deviceText.show(person.name)
            }
            isAvailable={canAct}
            isInviting={canAct && person === mover}
            onPress={() => input.showHand?.(person.seat)}
          >
            <span>
              <Avatar face={person.face} seat={person.seat} />
              <span>
                <Name person={person} />
                {hasNewCards ? (
                  <Note as="mark" words={deviceText.newCards} />
                ) : (
                  <Note as="span" words={deviceText.showShort} />
                )}
              </span>
            </span>
          </Control>
        );
      })}
    </section>
  );
}

/** The plate of whoever is looking at their hand. A press on it covers the hand. */
export function HolderPlate({ frame, input, where }: OverlayProps<Bananya> & { readonly where: Box }): VNode {
  useEffect(() => {
    // A tablet that is put down and woken again may be in other hands.
    const hide = (): void => input.hideHand?.();
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [input]);
  const { width } = where;
  const height = Math.max(where.height, FINGER);
  return (
    <Control
      class="bananya-hide"
      where={{ ...where, height }}
      label={deviceText.hide(at(frame.people, frame.anchor).name)}
      hotkey="H"
      onPress={() => input.hideHand?.()}
    >
      <Plate frame={frame} seat={frame.anchor} where={box(width / 2, height / 2, width, height)}>
        <Note as="mark" words={deviceText.hideShort} />
        <Note as="kbd" words="H" />
      </Plate>
    </Control>
  );
}
