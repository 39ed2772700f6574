// A season of ranked duels on a simulated clock: modelled people, and the real rules, arbiter, latency meter,
// pairing, ratings and fair-play review.
import { Arbiter } from "../../server/match/claims/arbiter.ts";
import { LatencyMeter, SAMPLES_KEPT } from "../../server/match/claims/latency-meter.ts";
import { TIMINGS } from "../../server/match/pace.ts";
import { CLAIMS_REVIEWED, findFlag } from "../../server/ranked/fair-play.ts";
import { pair } from "../../server/ranked/pairing.ts";
import { afterDuel, friendlyRating, NEW_SKILL } from "../../server/ranked/skill.ts";
import { humanTimeMs } from "../../shared/bots.ts";
import { viewOf } from "../../shared/game.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { range, sum } from "../../shared/lists.ts";
import { isOver, startMatch } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";
import { RANKED_OPTIONS } from "../../shared/ranked.ts";
import { advance } from "../support/playouts.ts";

const TIMING = TIMINGS[RANKED_OPTIONS.pace];
const MISSED_HITS = 0.05;
const FALSE_CLAIMS = 0.01;
/** A guesser presses on a timer, as the card is due, whenever the odds of a hit are better than even. */
const GUESS_MS = 120;

function newPlayer(index, random, kind, medianMs) {
  const roundTripMs = 10 + 240 * random.fraction();
  // Each way adds up to a tenth of the round trip, and the page up to 25 ms to draw and to send.
  const oneWayMs = () => roundTripMs / 2 + (roundTripMs / 10) * random.fraction();
  const pageMs = () => (kind === "program" ? 0 : 25 * random.fraction());
  return {
    playerId: `${index}`,
    kind,
    medianMs,
    roundTripMs,
    oneWayMs,
    pageMs,
    skill: NEW_SKILL,
    games: 0,
    claims: [],
  };
}

function measureLink(player) {
  const meter = new LatencyMeter();
  for (const ping of range(SAMPLES_KEPT)) {
    meter.pinged(ping, 0);
    meter.ponged(ping, player.oneWayMs() + player.oneWayMs());
  }
  return meter.link;
}

/** How soon after the card a player presses, if at all. */
function reactionTo(player, isHit, isGoodBet, random) {
  if (player.kind === "program") return isHit ? 5 : undefined;
  if (player.kind === "guesser" && isGoodBet) return humanTimeMs(GUESS_MS, random);
  return random.fraction() < (isHit ? 1 - MISSED_HITS : FALSE_CLAIMS)
    ? humanTimeMs(player.medianMs, random)
    : undefined;
}

/** Returns the winning seat. A player looks at each card before they flip, and so never covers a hit that they saw. */
function playDuel(players, seed) {
  const random = createRandom(seed, "people");
  const links = players.map(measureLink);
  const rivals = links.map(({ allowanceMs }, seat) => ({ seat, allowanceMs }));
  const arbiter = new Arbiter(() => random.fraction());
  let match = startMatch(numba, { seed, seats: 2, options: RANKED_OPTIONS });
  let now = 0;
  const view = () => viewOf(numba, match.state, 0);
  const sights = () => Array(2).fill(numba.claims.sight(view()));
  const act = (action, isForeseeable) => {
    match = advance(match, action).match;
    arbiter.show(match.actionCount, sights(), now, isForeseeable);
    if (isOver(match)) arbiter.close(now, action.type === "verdict");
  };
  const settleUntil = (time) => {
    while (arbiter.isWaiting && arbiter.settlesAt(rivals) <= time) {
      now = Math.max(now, arbiter.settlesAt(rivals));
      const claims = arbiter.settle(now);
      for (const { seat, reactionMs, evidence } of claims) players[seat].claims.push({ reactionMs, ...evidence });
      if (claims[0].outcome !== "late") act({ type: "verdict", claims });
    }
  };
  arbiter.open(0, sights(), now, true);

  while (!isOver(match)) {
    const isForeseeable = numba.claims.isForeseeable(view());
    act({ type: "move", seat: match.state.turn, move: { type: "flip" } }, isForeseeable);
    const [version, shownAt] = [match.actionCount, now];
    const presses = players.flatMap((player, seat) => {
      const reactionMs = reactionTo(player, sights()[0].claim === "right", isForeseeable, random);
      const arrivesAt = shownAt + player.oneWayMs() + player.pageMs() + reactionMs + player.oneWayMs();
      return reactionMs === undefined ? [] : { seat, version, reactionMs, arrivesAt };
    });
    for (const press of presses.sort((a, b) => a.arrivesAt - b.arrivesAt)) {
      settleUntil(press.arrivesAt);
      now = press.arrivesAt;
      arbiter.receive(press, links[press.seat], now);
    }
    settleUntil(Number.POSITIVE_INFINITY);
    now += TIMING.afterWinMs + TIMING.showMs;
    if (numba.lastChance.isOpen(match.state)) act({ type: "lapse" });
  }
  return match.state.winner;
}

/** Spearman's: the correlation of the ranks. */
function rankCorrelation(players, first, second) {
  const ranks = (key) => new Map(players.toSorted((a, b) => key(a) - key(b)).map((player, rank) => [player, rank]));
  const [a, b] = [ranks(first), ranks(second)];
  const count = players.length;
  return 1 - (6 * sum(players.map((player) => (a.get(player) - b.get(player)) ** 2))) / (count * (count ** 2 - 1));
}

/** Everyone queues within 20 s of each other for each round, and the queue pairs them as it does every half second. */
function* pairRound(players, random) {
  const arrivals = players.map((player) => ({
    ...player,
    player,
    rating: friendlyRating(player.skill),
    queuedAt: random.below(20_000),
  }));
  let waiting = arrivals;
  for (let now = 0; waiting.length > 1; now += 500) {
    const pairs = pair(
      waiting.filter(({ queuedAt }) => queuedAt <= now),
      now,
    );
    const paired = new Set(pairs.flat());
    waiting = waiting.filter((entry) => !paired.has(entry));
    yield* pairs.map((entries) => entries.map(({ player }) => player));
  }
}

export function simulateSeason(seed, { people = 200, programs = 0, games = 30 } = {}) {
  const random = createRandom(seed, "season");
  const humans = range(people).map((index) =>
    newPlayer(index, random, index % 5 === 0 ? "guesser" : "reader", 450 + (550 * index) / (people - 1)),
  );
  // An odd field would leave somebody out of each round.
  const everyone = [
    ...humans.slice((people + programs) % 2),
    ...range(programs).map((index) => newPlayer(people + index, random, "program")),
  ];

  for (const round of range(games)) {
    for (const players of pairRound(everyone, random)) {
      const winner = playDuel(players, `${seed} ${round} ${players[0].playerId}`);
      [players[winner].skill, players[1 - winner].skill] = afterDuel(players[winner].skill, players[1 - winner].skill);
      for (const player of players) {
        player.games++;
        if (findFlag(player.claims.slice(-CLAIMS_REVIEWED))) player.flaggedAfter ??= player.games;
      }
    }
  }
  const rating = (player) => player.skill.mu;
  const guessers = humans.filter(({ kind }) => kind === "guesser");
  return {
    speedCorrelation: rankCorrelation(humans, rating, (player) => -player.medianMs),
    latencyCorrelation: rankCorrelation(humans, rating, (player) => player.roundTripMs),
    honest: humans.length,
    honestFlagged: humans.filter(({ flaggedAfter }) => flaggedAfter).length,
    guessers: guessers.length,
    guesses: sum(guessers.map(({ claims }) => claims.filter(({ reactionMs }) => reactionMs < 250).length)),
    gamesToFlag: everyone
      .filter(({ kind }) => kind === "program")
      .map(({ flaggedAfter }) => flaggedAfter ?? Number.POSITIVE_INFINITY),
  };
}
