import { viewOf } from "../../shared/game.ts";
import { range } from "../../shared/lists.ts";
import { applyAction, isOver, startMatch } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";
import { isRefusal } from "../../shared/refusal.ts";

/** Applies an action that must be legal. */
export function advance(match, action) {
  const next = applyAction(match, action);
  if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.message}`);
  return next;
}

/** The verdict on a lone claim by `seat` on the table `seen`, or undefined if that claim would not count. */
export function verdictFor(match, seat, seen = match) {
  const { game } = match;
  if (!game.claims?.mayClaim(viewOf(game, match.state, seat))) return undefined;
  const { claim, suddenDeath } = game.claims.sight(viewOf(game, seen.state, seat));
  if (claim === "free") return undefined;
  const outcome = claim === "right" ? "won" : "false";
  return {
    type: "verdict",
    claims: [{ seat, outcome, reactionMs: 500, seen: seen.actionCount, suddenDeath, timed: true }],
  };
}

/** Any action that a table could take next: a claim, right or false, a lapse or a legal move. */
function randomAction(match, random, falseClaimChance) {
  const { game, state } = match;
  for (const seat of game.claims ? random.shuffle(range(match.seats)) : []) {
    const verdict = verdictFor(match, seat);
    if (verdict && random.fraction() < (verdict.claims[0].outcome === "won" ? 0.5 : falseClaimChance)) return verdict;
  }
  if (game.lastChance?.isOpen(state)) return { type: "lapse" };
  const moves = game.legalMoves(viewOf(game, state, state.turn));
  if (moves.length === 0) throw new Error(`No legal move in ${JSON.stringify(state)}`);
  // By type first, so that one `stop` is not drowned by a hundred cuts.
  const type = random.pick([...new Set(moves.map((move) => move.type))]);
  return { type: "move", seat: state.turn, move: random.pick(moves.filter((move) => move.type === type)) };
}

/** Yields each `{before, action, match, events}` of a match played at random. */
export function* randomPlayout(game, deal, { falseClaimChance = 0.005, maxActions = 50_000 } = {}) {
  const random = createRandom(deal.seed, "playout");
  let before = startMatch(game, deal);
  while (!isOver(before)) {
    if (before.actionCount >= maxActions) throw new Error(`No end after ${maxActions} actions`);
    const action = randomAction(before, random, falseClaimChance);
    const { match, events } = advance(before, action);
    yield { before, action, match, events };
    before = match;
  }
}

/**
 * Plays bots of the given levels against each other and returns the finished match. Time is only compared:
 * a claim is made if its bot would shout before the next move comes.
 */
export function botPlayout(game, seed, levels, options = {}, maxActions = 50_000) {
  const bots = levels.map((level, seat) => game.createBot(level, createRandom(seed, `bot:${seat}`)));
  let match = startMatch(game, { seed, seats: levels.length, options });
  let claimsIn = levels.map(() => Infinity);
  const view = (seat) => viewOf(game, match.state, seat);
  while (!isOver(match)) {
    if (match.actionCount >= maxActions) throw new Error(`No end after ${maxActions} actions`);
    const { turn } = match.state;
    const soonest = Math.min(...claimsIn);
    const isWaiting = game.lastChance?.isOpen(match.state) || claimsIn[turn] < Infinity;
    const moveIn = isWaiting ? Infinity : bots[turn].thinkMs(view(turn));
    const claimant = soonest < moveIn ? claimsIn.indexOf(soonest) : undefined;
    let action = claimant === undefined ? undefined : verdictFor(match, claimant);
    if (game.lastChance?.isOpen(match.state)) action ??= { type: "lapse" };
    action ??= { type: "move", seat: turn, move: bots[turn].chooseMove(view(turn)) };
    const next = advance(match, action);
    match = next.match;
    claimsIn = bots.map((bot, seat) => {
      for (const event of next.events) bot.observe?.(game.viewEvent(event, seat));
      if (action.type !== "move" || isOver(match) || !game.claims?.mayClaim(view(seat))) return Infinity;
      const isStillRight = claimsIn[seat] < Infinity && game.claims.sight(view(seat)).claim === "right";
      return isStillRight ? Math.max(0, claimsIn[seat] - moveIn) : (bot.claimAfterMs?.(view(seat)) ?? Infinity);
    });
  }
  return match;
}
