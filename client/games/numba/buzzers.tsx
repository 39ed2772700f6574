import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { legalMoves, mayClaim } from "../../../shared/games/numba/view.ts";
import { at } from "../../../shared/lists.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { colourOf } from "../../parts/people.ts";
import { CommentaryContext } from "../../table/commentary.ts";
import { Control, Note } from "../../table/control.tsx";
import type { OverlayProps } from "../../table/game-table.ts";
import { deviceText } from "../../text/device.ts";
import type { Station } from "./buzzer-layout.ts";
import { text } from "./text/index.ts";

/** To claim and to flip, for two, three and four players. These letters are in the same place on QWERTZ and AZERTY. */
const KEYS: readonly (readonly (readonly [claim: string, flip: string])[])[] = [
  [
    ["S", "D"],
    ["L", "K"],
  ],
  [
    ["B", "N"],
    ["S", "D"],
    ["L", "K"],
  ],
  [
    ["V", "B"],
    ["S", "D"],
    ["U", "I"],
    ["L", "K"],
  ],
];

const ROOM_FOR_WORD = 76;

interface BuzzersProps extends OverlayProps<Numba> {
  readonly stations: readonly Station[];
}

/** On a shared device, each player's own way to claim and to flip. */
export function Buzzers({ frame, input, stations }: BuzzersProps): VNode {
  const bubbles = useContext(CommentaryContext)?.bubbles.value;
  const { board } = frame.view;
  return (
    <>
      {stations.map(({ seat, edge, buzzer, pile }, index) => {
        const person = at(frame.people, seat);
        const view = { ...frame.view, viewer: seat };
        const isIn = person.isPlayer && mayClaim(view);
        const canAct = frame.canAct && isIn;
        const isFlipDue = canAct && legalMoves(view).length > 0;
        const [claimKey, flipKey] = at(at(KEYS, stations.length - 2), index);
        return (
          <div
            key={seat}
            class="numba-station"
            style={{ "--colour": colourOf(seat) }}
            data-edge={edge}
            data-in={isIn}
            data-shouting={bubbles?.[seat]?.kind === "shout"}
          >
            <Control
              class="numba-buzzer"
              where={buzzer}
              label={deviceText.to(person.name, text.claim(board.number))}
              hotkey={canAct ? claimKey : undefined}
              isAvailable={canAct}
              isInstant
              onPress={(pressedAt) => isIn && input.claim(pressedAt, seat)}
            >
              <span>
                <span>
                  <Avatar face={person.face} />
                  <Name person={person} />
                </span>
                <Note as="span" class="numba-buzzer-word" words={isIn ? text.shout : text.out} />
                <Note as="kbd" words={claimKey} />
              </span>
            </Control>
            <Control
              class="numba-flip"
              where={pile}
              label={deviceText.to(person.name, deviceText.flip(at(board.piles, seat).hand))}
              hotkey={canAct ? flipKey : undefined}
              isAvailable={canAct && view.turn === seat}
              isInviting={isFlipDue}
              isInstant
              onPress={() => isIn && input.move({ type: "flip" }, seat)}
            >
              <Note as="kbd" words={flipKey} />
              {isFlipDue && pile.width >= ROOM_FOR_WORD && <span>{text.flip}</span>}
            </Control>
          </div>
        );
      })}
    </>
  );
}
