// Numba in boardgame.io's own idiom: the same deck, hidden hands, and claims from any seat. No clocks and no bots.
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { DECK, isHit } from "../../../dist/shared/games/numba/cards.js";

function setup({ ctx, random }) {
  const deck = random.Shuffle([...DECK]);
  const each = Math.floor(deck.length / ctx.numPlayers);
  const piles = ctx.playOrder.map((_, seat) => ({ hand: deck.slice(seat * each, (seat + 1) * each), table: [] }));
  return { number: 3 + random.Die(4), turn: 0, piles };
}

function flip({ G, playerID, random }) {
  const pile = G.piles[G.turn];
  if (Number(playerID) !== G.turn) return INVALID_MOVE;
  // As in Numba's race, so that a table can flip for ever.
  if (pile.hand.length === 0) pile.hand = random.Shuffle(pile.table.splice(0));
  pile.table.push(pile.hand.shift());
  G.turn = (G.turn + 1) % G.piles.length;
}

function claim({ G, playerID, random }) {
  const mine = G.piles[playerID];
  const tops = G.piles.flatMap(({ table }) => table.slice(-1));
  if (isHit(tops, G.number)) {
    mine.hand.push(...random.Shuffle(G.piles.flatMap(({ table }) => table.splice(0))));
    G.turn = Number(playerID);
  } else {
    for (const pile of G.piles) if (pile !== mine) pile.hand.push(...mine.hand.splice(0, 1));
  }
}

function playerView({ G: { number, turn, piles } }) {
  return {
    number,
    turn,
    piles: piles.map(({ hand, table }) => ({ hand: hand.length, table: table.length, top: table.at(-1) })),
  };
}

export const numba = {
  name: "numba",
  setup,
  playerView,
  // A client cannot foresee a hidden card.
  moves: { flip: { move: flip, client: false }, claim: { move: claim, client: false } },
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
};
