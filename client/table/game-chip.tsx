import type { VNode } from "preact";
import { type GameEntry, themeOf } from "./game-entry.ts";

interface GameChipProps {
  readonly game: GameEntry;
  /** Only where the present game is among the chips. */
  readonly isChosen?: boolean;
  onPress(): void;
}

export function GameChip({ game, isChosen, onPress }: GameChipProps): VNode {
  return (
    <button type="button" class="game-chip" style={themeOf(game)} aria-pressed={isChosen} onClick={onPress}>
      <img src={game.picture} alt="" />
      {game.title}
    </button>
  );
}
