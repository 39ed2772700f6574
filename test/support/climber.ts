// A modelled player on the ladder. The match is the server's own `Play`, skipped, so the rules, the pace, the cat and
// the arbiter are all real.
import { Play } from "../../server/match/play.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { optionsOf, PLAYERS_SEAT, reactionMsOf } from "../../shared/ladder.ts";
import { isOver, startMatch } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";

/** They read and slip as a bot of `level` does, around a median of their own. */
function withPlayer({ medianMs, level = "normal" }, seed) {
  const player = numba.createBot(level, createRandom(seed, "player"), { botReactionMs: medianMs });
  const createBot = (...args) => {
    const cat = numba.createBot(...args);
    const mindOf = ({ viewer }) => (viewer === PLAYERS_SEAT ? player : cat);
    return {
      thinkMs: (view) => mindOf(view).thinkMs(view),
      chooseMove: (view) => mindOf(view).chooseMove(view),
      claimAfterMs: (view) => mindOf(view).claimAfterMs(view),
    };
  };
  return { ...numba, createBot };
}

/** Resolves with how it went, in the shape that `suggestAfter` takes. */
export function playRung(player, rung, seed) {
  const options = optionsOf(rung);
  const match = startMatch(withPlayer(player, seed), { seed, seats: 2, first: options.first, options });
  const reactionsMs = [];
  const ignore = () => {};
  return new Promise((resolve, reject) => {
    const play = new Play(match, 1, options, {
      driverOf: () => "bot",
      throttle: () => 0,
      leavers: [],
      delaysMs: [0, 0],
      linkOf: ignore,
      shout: ignore,
      verdict: ignore,
      saveLateClaims: ignore,
      fail: reject,
      async save(_action, after, claims) {
        const own = claims.filter(({ seat, evidence }) => seat === PLAYERS_SEAT && evidence.wasRight);
        reactionsMs.push(...own.map(({ reactionMs }) => reactionMs));
        if (!isOver(after)) return;
        const [points, catsPoints] = after.state.race.points;
        play.dispose();
        resolve({ rung, isWon: after.state.winner === PLAYERS_SEAT, points, catsPoints, reactionsMs });
      },
      show: ignore,
    });
    play.run();
    play.skip();
    play.proceed();
  });
}

export async function shareWon(player, rung, matches, seed = "") {
  let wins = 0;
  for (let match = 0; match < matches; match++) wins += (await playRung(player, rung, `${seed}${rung} ${match}`)).isWon;
  return wins / matches;
}

/** A player as quick as a rung's cat wins about half there. `next` is what they win on the rung above. */
export async function stepFrom(rung, matches) {
  const player = { medianMs: reactionMsOf(rung) };
  return { here: await shareWon(player, rung, matches), next: await shareWon(player, rung + 1, matches, "next") };
}
