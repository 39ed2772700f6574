import type { VNode } from "preact";
import { Avatar } from "../../parts/avatar.tsx";
import { colourOf } from "../../parts/people.ts";
import type { Frame } from "../../table/frame.ts";
import type { Box } from "../../table/geometry.ts";
import { text } from "../../text/index.ts";

/** On a shared device the same controls serve everyone, so each turn begins by saying whose they now are. */
export function TurnCard({ frame, where }: { readonly frame: Frame; readonly where: Box }): VNode | null {
  const mover = frame.people[frame.view.turn];
  if (!frame.sharing || !frame.canAct || !mover?.isLocal || !mover.isPlayer) return null;
  const style = {
    left: `${where.x}px`,
    top: `${where.y}px`,
    maxWidth: `${where.width}px`,
    "--colour": colourOf(mover.seat),
  };
  // A screen reader has it from the status.
  return (
    <p class="ninja-turn" style={style} aria-hidden="true">
      <Avatar face={mover.face} />
      <span class="name">{text.table.turnOf(mover.name)}</span>
    </p>
  );
}
