import { Fragment, type VNode } from "preact";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { legalMoves, mayClaim } from "../../../shared/games/numba/view.ts";
import { at } from "../../../shared/lists.ts";
import { Control, Note } from "../../table/control.tsx";
import type { OverlayProps } from "../../table/game-table.ts";
import { Caption, Described } from "../../table/labels.tsx";
import { offerOf } from "../../table/offer.ts";
import { Plate } from "../../table/plate.tsx";
import { layoutOf } from "./buzzer-layout.ts";
import { Buzzers } from "./buzzers.tsx";
import { ReadControl } from "./read-control.tsx";
import { Standing } from "./standing.tsx";
import { text } from "./text/index.ts";

const FLIP = { type: "flip" } as const;

export function Overlay({ frame, size, input }: OverlayProps<Numba>): VNode {
  const { view, people, anchor, canAct, isCovered } = frame;
  const { board } = view;
  const layout = layoutOf(size, frame);
  const isYourTurn = canAct && view.turn === view.viewer;
  // During a last chance a flip is held, so the pile can be pressed but does not ask for it.
  const isFlipDue = canAct && legalMoves(view).length > 0;
  const flipOffer = offerOf(frame, FLIP, { isAvailable: isYourTurn, isInviting: isFlipDue });
  return (
    <>
      {board.piles.map(({ fruit, count, table, out }, seat) => {
        const { table: pile, plate } = at(layout.seats, seat);
        const top = fruit === "" || isCovered ? undefined : { fruit, count };
        return (
          <Fragment key={seat}>
            <Plate frame={frame} seat={seat} where={plate} isDimmed={out}>
              <Standing board={board} seat={seat} />
            </Plate>
            <Described where={pile} label={text.topCard(at(people, seat), top)} />
            <Caption where={{ x: pile.x, y: pile.y + pile.height / 2 + 2 }}>
              {seat === board.lastChance ? (
                <strong class="numba-last-chance">{text.lastChanceTag}</strong>
              ) : (
                text.table(table)
              )}
            </Caption>
          </Fragment>
        );
      })}
      {layout.stations && <Buzzers frame={frame} size={size} input={input} stations={layout.stations} />}
      {mayClaim(view) && !layout.stations ? (
        <>
          <Control
            class="numba-number"
            where={layout.number}
            label={text.claim(board.number)}
            hotkey={canAct ? "Space" : undefined}
            {...offerOf(frame, "claim", { isAvailable: canAct, isInviting: false })}
            isInstant
            onPress={(pressedAt) => input.claim(pressedAt)}
          >
            <Note as="kbd" words={text.spaceKey} />
          </Control>
          <Control
            class="numba-flip"
            where={at(layout.seats, anchor).hand}
            label={text.flipLabel(at(board.piles, anchor).hand)}
            hotkey={canAct ? "F" : undefined}
            {...flipOffer}
            isInstant
            onPress={() => input.move(FLIP)}
          >
            {flipOffer.isInviting && (
              <span>
                {text.flip}
                <Note as="kbd" words="F" />
              </span>
            )}
          </Control>
        </>
      ) : (
        <Described where={layout.number} label={text.number(board.number)} />
      )}
      {canAct && (layout.stations || mayClaim(view)) && <ReadControl board={board} size={size} input={input} />}
    </>
  );
}
