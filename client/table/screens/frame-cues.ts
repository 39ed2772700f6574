import { NOBODY } from "../../../shared/seats.ts";
import type { Frame } from "../frame.ts";
import type { GameTable } from "../game-table.ts";
import type { Cue } from "../sound/cues.ts";

/** Everyone but a beaten player has something to cheer. */
export function isCheering({ people, view }: Frame): boolean {
  const locals = people.filter(({ isLocal }) => isLocal);
  return locals.length === 0 || locals.some(({ seat, botWon }) => seat === view.winner && !botWon);
}

function isOwnTurn({ canAct, view, people }: Frame): boolean {
  return canAct && people[view.turn]?.isLocal === true;
}

/** What is heard as one frame replaces another. What a jump has skipped stays silent. */
export function cuesOf(gameTable: Pick<GameTable, "sounds">, last: Frame | undefined, frame: Frame): Cue[] {
  const isSameMatch = last?.matchId === frame.matchId;
  const cues = new Set<Cue | undefined>();
  if (!isSameMatch && frame.isDeal) cues.add("shuffle");
  if (isSameMatch && frame.version === last.version + 1) {
    for (const event of frame.events) cues.add(gameTable.sounds[event.type]);
    if (frame.view.winner !== NOBODY && last.view.winner === NOBODY) cues.add(isCheering(frame) ? "win" : "defeat");
  }
  if (isOwnTurn(frame) && !(isSameMatch && isOwnTurn(last))) cues.add("turn");
  return [...cues].filter((cue) => cue !== undefined);
}
