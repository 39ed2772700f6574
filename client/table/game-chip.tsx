import type { VNode } from "preact";
import { text } from "../text/index.ts";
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

interface GameChipsProps {
  readonly games: readonly GameEntry[];
  readonly chosen: GameEntry;
  /** Only for another than the chosen one. */
  onChoose(game: GameEntry): void;
}

export function GameChips({ games, chosen, onChoose }: GameChipsProps): VNode {
  return (
    <fieldset class="game-chips" aria-label={text.home.chooseGame}>
      {games.map((game) => (
        <GameChip
          key={game.id}
          game={game}
          isChosen={game === chosen}
          onPress={() => game !== chosen && onChoose(game)}
        />
      ))}
    </fieldset>
  );
}
