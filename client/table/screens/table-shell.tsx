import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../shared/seats.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { Dialog, DialogNotice } from "../../parts/dialog.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { colourOf, type Person } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import { type GameEntry, themeOf } from "../game-entry.ts";
import { type Shape, shapeOf } from "../geometry.ts";
import { Felt, type FeltProps } from "./felt.tsx";
import { MuteButton } from "./mute-button.tsx";
import { Sentence } from "./sentence.tsx";
import { TurnNotice } from "./turn-notice.tsx";
import { useFeedback } from "./use-feedback.ts";

export interface TableShellProps extends Omit<FeltProps, "onResized" | "isFar"> {
  readonly entry: GameEntry;
  readonly status: string;
  readonly isYourTurn: boolean;
  /** Whether a screen reader is told the status. Unless given, it is on your turn only. */
  readonly isStatusTold?: boolean;
  /** Whether the viewer plays against a turn clock, which every dialog must then show. */
  readonly isTimed?: boolean;
  readonly people: readonly Person[];
  readonly watchers?: number;
  readonly buttons: ComponentChildren;
  readonly footer?: ComponentChildren;
}

/** The whole screen around a table: the bar above, the felt, and the rules one press away. */
export function TableShell(props: TableShellProps): VNode {
  const {
    entry,
    status,
    isYourTurn,
    isStatusTold = isYourTurn,
    isTimed = false,
    people,
    watchers = 0,
    buttons,
    footer,
    ...felt
  } = props;
  const [shape, setShape] = useState<Shape>("tall");
  const [hasRulesOpen, setRulesOpen] = useState(false);
  useFeedback(props);
  const frame = felt.frames.value;
  return (
    <div class="table" style={themeOf(entry)} data-shape={shape}>
      <header class="table-bar">
        <h1 class="logo">{entry.title}</h1>
        <p class="status" role="status" aria-live={isStatusTold ? "polite" : "off"} data-yours={isYourTurn}>
          <Sentence words={status} people={people} />
        </p>
        <div class="table-buttons">
          <IconButton icon="help" label={text.table.rules} onClick={() => setRulesOpen(true)} />
          <MuteButton />
          {buttons}
        </div>
        <PlayerList people={people} turn={frame?.view.turn} watchers={watchers} />
      </header>
      <DialogNotice.Provider value={isTimed && frame && <TurnNotice frame={frame} status={status} />}>
        <Felt {...felt} onResized={(size) => setShape(shapeOf(size))} />
        {footer}
        {hasRulesOpen && (
          <Dialog title={text.table.howToPlay(entry.title)} class="rules" onClose={() => setRulesOpen(false)}>
            <felt.gameTable.Rules frame={frame} />
          </Dialog>
        )}
      </DialogNotice.Provider>
    </div>
  );
}

interface PlayerListProps {
  readonly people: readonly Person[];
  readonly turn: Seat | undefined;
  readonly watchers: number;
}

function PlayerList({ people, turn, watchers }: PlayerListProps): VNode {
  return (
    <ul class="player-list" aria-label={text.table.players}>
      {people.map((person) => (
        <li key={person.seat} style={{ "--colour": colourOf(person.seat) }} aria-current={person.seat === turn}>
          <Avatar face={person.face} seat={person.seat} />
          <Name person={person} />
          {person.wins > 0 && <small>{text.seat.wins(person.wins)}</small>}
        </li>
      ))}
      {watchers > 0 && <li class="watchers">{text.seat.watching(watchers)}</li>}
    </ul>
  );
}
